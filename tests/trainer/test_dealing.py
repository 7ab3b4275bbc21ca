import hashlib
from itertools import product
from statistics import fmean

import pytest

from cribbage import CribbageError, score_hand
from cribbage.coach import MISTAKES, grade, mistake_kinds
from cribbage.counting.play import peg_skill, pegged
from cribbage.trainer.dealing import DIFFICULTIES, DrillSet, deal_question
from cribbage.trainer.skills import SKILLS, skills_in


def test_every_kind_of_discard_and_play_is_a_skill():
    choices = {key: SKILLS[key].group for key in (*skills_in("discard"), *skills_in("play"))}
    assert choices == {key: mistake.phase for key, mistake in MISTAKES.items()}


@pytest.mark.parametrize("skill", skills_in("count"))
def test_most_hands_exercise_their_skill_and_harder_ones_have_more_in_them(skill):
    sizes = []
    for difficulty in DIFFICULTIES:
        hands = [deal_question(skill, difficulty, seed).hand for seed in range(20)]
        assert all(len(set(hand.all_cards)) == 5 for hand in hands)
        assert sum(skill in hand.skills for hand in hands) >= 11  # the rest only look as if they do
        sizes.append(fmean(len(hand.count.items) for hand in hands))
    assert sizes[0] < sizes[2]


@pytest.mark.parametrize("skill", skills_in("peg"))
def test_piles_are_legal_and_most_exercise_their_skill(skill):
    questions = [deal_question(skill, "medium", seed) for seed in range(100)]
    assert all(sum(card.value for card in each.pile) <= 31 for each in questions)
    scored = [skill in map(peg_skill, pegged(each.pile, each.last).items) for each in questions]
    assert 60 <= sum(scored) < 100


@pytest.mark.parametrize("skill", MISTAKES)
def test_a_position_holds_its_kind_of_mistake_and_its_key_is_right(skill):
    question = deal_question(skill, "medium", 1)
    assert skill in mistake_kinds(question.view)
    for answer in question.printed().answer.split(", or "):
        assert grade(question.view, answer).too_close


@pytest.mark.parametrize("skill", skills_in("count"))
def test_a_hand_can_keep_to_what_was_taught(skill):
    kind = {"multiple-runs": "run", "crib-flush": "flush", "pairs": "pair", "runs": "run"}
    allowed = {"pair", kind.get(skill, skill.partition("-")[0])}
    for difficulty in DIFFICULTIES:
        drills = DrillSet("a", [skill], difficulty, taught=["pairs"])
        for hand in (drills.question(number).hand for number in range(4)):
            count = score_hand(hand.cards, hand.starter, crib=hand.crib)
            assert {item.kind for item in count.items} <= allowed
            assert hand.crib == (skill == "crib-flush")


@pytest.mark.parametrize("skill", skills_in("peg"))
def test_a_pile_can_keep_to_one_skill(skill):
    questions = map(DrillSet("a", [skill], "hard", taught=[]).question, range(20))
    scored = {peg_skill(item) for each in questions for item in pegged(each.pile, each.last).items}
    assert scored == {skill}


@pytest.mark.parametrize("taught", [None, []])
@pytest.mark.parametrize(
    ("group", "digest"), [("count", "85c78963daac6468"), ("peg", "c5f229bde9d8098b")]
)
def test_a_set_deals_what_it_dealt_in_the_first_release(group, digest, taught):
    """Pupils may be halfway through one when the program is upgraded."""
    skills, lines = skills_in(group), []
    for difficulty, number in product(DIFFICULTIES, range(3 * len(skills))):
        rows = DrillSet("a", skills, difficulty, 99, 5, taught).question(number).printed().rows
        lines.append(" | ".join(" ".join(map(str, cards)) for _, cards in rows))
    assert hashlib.sha256("\n".join(lines).encode()).hexdigest().startswith(digest)


def test_a_drill_set_is_the_same_for_everyone():
    def questions(seed):
        drill_set = DrillSet("a", ["pairs", "peg-runs", "risky-lead"], "easy", 3, seed)
        return [drill_set.question(number).printed() for number in range(3)]

    assert questions(1) == questions(1) != questions(2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (([],), "list of skills"),
        (("pairs",), "list of skills"),
        ((["pears"],), "no skill 'pears'"),
        ((["pairs"], "tough"), "easy, medium or hard"),
        ((["pairs"], "easy", 0), "1 to 200"),
        ((["pairs"], "easy", 5, 0, "runs"), "list of skills"),
        ((["pairs"], "easy", 5, 0, ["ruins"]), "no skill 'ruins'"),
    ],
)
def test_a_bad_drill_set_is_refused(arguments, cause):
    with pytest.raises(CribbageError, match=cause):
        DrillSet("a", *arguments)
