"""A teacher's file is read however it was saved, and a mistake in it is named."""

import re
import tomllib
from contextlib import suppress
from copy import copy

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from cribbage import CribbageError
from cribbage.course import catalog
from cribbage.course.reader import parse_lesson, read_lesson
from cribbage.course.steps import KINDS, read_step
from cribbage.course.steps.base import Example, Question
from cribbage.pages.page import plain
from cribbage.paths import DATA
from tests.course.answers import possible_answers

TEXTS = {lesson.id: lesson.path.read_text("utf-8") for lesson in catalog.course_lessons()}
STEPS = [step for text in TEXTS.values() for step in tomllib.loads(text)["step"]]


def curled(text):
    return re.sub(r'(?<=[\s=\[{,])"', "“", text).replace('"', "”")


SAVED = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "Windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "curled quotes": lambda text: curled(text).encode(),
    "no-break spaces": lambda text: text.replace(" = ", "\xa0=\xa0").encode(),
    "indented, with blank ends": lambda text: ("\n\n" + text.replace("\n", " \n\t")).encode(),
}


def gist(lesson):
    steps = [(type(step), step.text, plain(step.scene)) for step in lesson.steps]
    return lesson.title, lesson.summary, lesson.recap, steps


@pytest.mark.parametrize("way", SAVED)
@pytest.mark.parametrize("lesson", ["cards", "aloud", "the-play", "skunks"])
def test_a_lesson_reads_the_same_however_it_was_saved(lesson, way):
    assert gist(parse_lesson(SAVED[way](TEXTS[lesson]))) == gist(parse_lesson(TEXTS[lesson]))


def test_cards_may_be_written_as_people_write_them():
    spellings = ["5H TC JD 2S", "5h, 10c; j♦ - two of spades", ["5H", "TC", "JD", "2S"]]
    scenes = {repr(read_step({"text": "x", "cards": cards}).scene) for cards in spellings}
    assert len(scenes) == 1


HAND = 'kind = "count"\ntext = "x"\ncards = "7H 8C 2D KS"\n'
PLAY = 'kind = "play"\ntext = "x"\nhands = ["2C 5H 9D KS", "6S 8C TD QH"]\ndealer = "you"\n'
MISTAKES = [
    ('kind = "cuont"\ntext = "x"', "kind cannot be 'cuont'. Did you mean count?"),
    ('cards = "5H"', "text is missing"),
    (HAND + 'stater = "5D"', "'stater' is not a key here. Did you mean starter?"),
    (HAND + 'starter = "7H"', "7H is there twice"),
    (HAND + 'starter = "1D"', "starter: '1D' is not a card"),
    (HAND + "expect = 4", "expect is 4, but the answer is 2"),
    (HAND + 'wrong = { 2 = "No." }', "2 is listed under wrong, but it is right"),
    (HAND + 'only = "fiften"', "only names some of fifteens"),
    (HAND + 'hint = "It scores {4 = hand}."', "The text says 4, but it comes to 2"),
    (HAND + 'hint = "It scores {hand."', "This bracket has no partner"),
    (HAND + 'hint = "{worth 7H}"', "The figures that can be worked out are hand"),
    ('kind = "count"\ntext = "x"\ncards = "7 8 2 K"', "7 needs a suit"),
    ('kind = "count"\ntext = "x"\ncards = "7H 8C 2D KS 5D"', "Which of these is the starter?"),
    ('kind = "peg"\ntext = "x"\npile = "KH KS QD 2C"', "2C would make 32"),
    (PLAY, "it must be your turn"),
    (PLAY + 'played = "2C"', "2C cannot be played: it is not held by Hazel"),
    ('kind = "discard"\ntext = "x"\ncards = "7H 8C 2D KS"', "cards is the 6 dealt, not 4"),
    ('kind = "choose"\ntext = "x"\nright = "a"\nwrong = { b = "" }', "needs its reason"),
    (f'text = "{"word " * 500}"', "the limit is 2000"),
]


@pytest.mark.parametrize(("step", "message"), MISTAKES)
def test_a_mistake_names_the_file_the_step_and_the_cause(tmp_path, step, message):
    path = tmp_path / "mine.toml"
    path.write_text(f'title = "Mine"\n[[step]]\ntext = "Hello."\n[[step]]\n{step}\n', "utf-8")
    with pytest.raises(CribbageError) as error:
        read_lesson(path)
    assert str(error.value).startswith("mine.toml: Step 2: ")
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "title is missing"),
        ('title = "A"', "from 1 to 200 steps"),
        ('title = "A"\n[step]\ntext = "x"', r"head each one with \[\[step\]\]"),
        ('title = "A"\n' + '[[step]]\ntext = "x"\n' * 201, "from 1 to 200 steps"),
        ('title = "A"\nformat = 2', "format 1 only"),
        ("title = " + "[" * 500, "nested too deeply"),
        ("#" * 1_000_001, "too large"),
        ("title = A", "line 1"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_is_no_lesson_is_refused(text, message):
    with pytest.raises(CribbageError, match=message):
        parse_lesson(text)


def test_a_lesson_still_opens_when_the_judge_has_changed_its_mind_about_the_finish():
    step = {"kind": "discard", "text": "x", "cards": "AC 2H 4C 5H TC QC", "dealer": "you"}
    step |= {"expect": "AC 2H", "wrong": {"4C TC": "No.", "TC QC": "No.", "4C QC": "No."}}
    late = read_step(step | {"scores": [118, 117]})
    late.verify()
    reply = late.judge(late.expected)
    assert reply.right and "Master prefers" in reply.reason
    with pytest.raises(CribbageError, match="but the answer is"):
        read_step(step | {"scores": [18, 17], "expect": "4C 5H"}).verify()


def test_a_stated_chance_may_be_a_little_out_and_todays_is_shown():
    assert "56%" in str(read_step({"text": "{54% = dealer-wins 0 0}"}).text)
    with pytest.raises(CribbageError, match="says 40%"):
        read_step({"text": "{40% = dealer-wins 0 0}"})


def test_the_lessons_in_the_manual_are_sound():
    manual = (DATA.parent / "docs" / "lesson-format.md").read_text("utf-8")
    examples = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert examples
    for example in examples:
        parse_lesson(example if "title" in example else f'title = "A"\n{example}').verify()
    assert not [kind for kind in KINDS if f"`{kind}`" not in manual]


def use(lesson):
    """Whatever is accepted must also be safe to take."""
    lesson.verify()
    for step in lesson.steps:
        plain(step.scene)
        if isinstance(step, Example):
            list(step.frames())
        if isinstance(step, Question):
            for answer in possible_answers(step)[:8]:
                copy(step).judge(answer)
            assert copy(step).reveal().right


KEYS = sorted({key for step in STEPS for key in step})
VALUES = st.sampled_from([value for step in STEPS for value in step.values()]) | st.recursive(
    st.booleans() | st.integers(-3, 130) | st.floats() | st.text("5HKS ?{}[]=|*xhand", max_size=12),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


@st.composite
def altered_steps(draw):
    step = dict(draw(st.sampled_from(STEPS)))
    for _ in range(draw(st.integers(1, 2))):
        key = draw(st.sampled_from(sorted(step) or KEYS) | st.sampled_from(KEYS))
        usual = st.sampled_from([other[key] for other in STEPS if key in other])
        step[key] = draw(st.none() | usual | VALUES)
    return {key: value for key, value in step.items() if value is not None}


@given(altered_steps())
def test_an_altered_step_is_refused_or_can_be_taken(step):
    try:
        lesson = parse_lesson(tomli_w.dumps({"title": "A", "step": [step]}))
        lesson.verify()
    except CribbageError:
        return
    use(lesson)


@given(st.sampled_from(["cards", "pegging", "club"]), st.integers(0, 2000), st.binary(max_size=6))
def test_a_damaged_file_raises_only_our_error(lesson, place, damage):
    content = TEXTS[lesson].encode()
    with suppress(CribbageError):
        assert parse_lesson(content[:place] + damage + content[place + 3 :]).steps
