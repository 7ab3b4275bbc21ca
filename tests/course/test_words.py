"""No word of the game is used before the step that explains it."""

import re
from copy import copy
from functools import cache

import pytest

from cribbage.course import catalog
from cribbage.course.reader import read_lesson
from cribbage.course.steps.base import Example, Question
from tests.course.answers import possible_answers

TERMS = {term: lesson for lesson, terms in catalog.glossary().items() for term in terms}

# For words with several forms, or with an everyday sense that needs no explaining.
FORMS = {
    "court card": r"(court|picture|face) cards?",
    "deal": r"deal(s|t|ing)?",
    "cut": r"cut(s|ting)?",
    "flush": r"flush(es)?",
    "go": r"(say|says|said|the|a|every) “?\*?go|^go$",
    "hand": r"hands?(?! out)",
    "his heels": r"heels",
    "his nobs": r"nobs",
    "lay away": r"(lays?|laid|laying) (\w+ ){0,2}away|discard(s|ed|ing)?",
    "lead": r"lead(s|ing)?|led",
    "lurch": r"lurch(ed)?",
    "peg": r"peg(s|ged|ging)?",
    "peg out": r"peg(s|ged|ging)? out",
    "pile": r"(a|the) \*?pile",
    "running count": r"(running|the) count(?! first)",
    "the show": r"the \*?show",
}


def pattern(term):
    return re.compile(rf"\b(?:{FORMS.get(term, re.escape(term) + 's?')})\b", re.IGNORECASE)


def written_on(scene):
    """The words that `table/scene.js` puts on the felt."""
    yield from (scene.note, *(row.label for row in scene.rows))
    yield from (seat.role for seat in scene.seats)
    if any(seat.dealer for seat in scene.seats):
        yield "Dealer"
    if any(seat.said_go for seat in scene.seats):
        yield "Go"
    if scene.hand:
        yield "Your hand"
    if scene.pile:
        yield "The pile"
    if scene.stock:
        yield from ("Starter" if scene.stock.starter else "Deck", scene.stock.crib_label)
    if any(row.starter for row in scene.rows):
        yield "Starter"
    if scene.counted:
        yield from scene.counted.lines


def said_in(step):
    """All that a learner can read in a step, in order: the lesson's words and the engine's."""
    yield step.text
    yield from written_on(step.scene)
    if isinstance(step, Example):
        for frame in step.frames():
            yield from (frame.text, *written_on(frame.scene))
    if isinstance(step, Question):
        entry = step.entry()
        yield from (entry.label, entry.none, *entry.options)
        yield step.hint or step.advice
        yield from step.own_reasons.values()
        # Whoever answers 19 is told on the spot what players mean by it.
        answers = [answer for answer in possible_answers(step) if answer != 19]
        for reply in (copy(step).judge(answer) for answer in answers):
            yield from (reply.reason, *written_on(reply.scene or step.scene))
        yield step.after


@cache
def script():
    """(lesson, step, text) for the whole course, in order."""
    lines = []
    for listing in catalog.course_lessons():
        lesson = read_lesson(listing.path, verify=False)
        for number, step in enumerate(lesson.steps, 1):
            lines += [(listing.id, number, text) for text in said_in(step)]
        lines += [(listing.id, "recap", text) for text in lesson.recap]
    return lines


@pytest.mark.parametrize("term", TERMS)
def test_a_word_is_first_met_where_it_is_explained(term):
    lesson, step, text = next(line for line in script() if pattern(term).search(line[2]))
    stressed = re.findall(r"\*([^*]+)\*", text)
    explained = any(pattern(term).search(word) or term.endswith(word) for word in stressed)
    assert lesson == TERMS[term] and explained, f"{lesson}, step {step}: {text}"


def test_every_stressed_word_is_in_the_glossary():
    stressed = {word for _, _, text in script() for word in re.findall(r"\*([^*]+)\*", text)}
    known = [pattern(term) for term in TERMS]
    unknown = [w for w in stressed if w not in TERMS and not any(k.search(w) for k in known)]
    assert not unknown


def test_a_meaning_uses_no_word_from_a_later_lesson():
    order = [listing.id for listing in catalog.course_lessons()]
    for lesson, terms in catalog.glossary().items():
        later = [term for term in TERMS if order.index(TERMS[term]) > order.index(lesson)]
        for word, meaning in terms.items():
            assert not [term for term in later if pattern(term).search(meaning)], word
