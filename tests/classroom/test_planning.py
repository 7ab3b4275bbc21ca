import pytest

from cribbage.errors import CribbageError
from cribbage.scoring import score_hand
from cribbage.storage.games import games_in_slot
from cribbage.trainer.skills import SKILLS
from tests.classroom.samples import DRILLS, GAME, LESSON, page_for
from tests.table.driving import states

SHEET = {"skills": ["fifteen-3", "crib-flush", "nobs"], "difficulty": "hard", "length": 24}


def test_a_sheet_number_always_gives_the_same_sheet(teacher):
    first, again, other = (teacher.ask("worksheet", **SHEET, number=n) for n in (7, 7, 8))
    assert first == again
    assert first["questions"] != other["questions"]


def test_the_key_agrees_with_the_scorer(teacher):
    questions = teacher.ask("worksheet", **SHEET, number=1)["questions"]
    assert len(questions) == 24
    for question in questions:
        (noun, cards), (_, starter) = question["rows"]
        assert question["answer"] == str(score_hand(cards, starter, crib=noun == "Crib").total)


@pytest.mark.parametrize("skill", SKILLS)
def test_every_skill_has_a_worksheet(teacher, skill):
    sheet = teacher.ask("worksheet", skills=[skill], difficulty="medium", length=1, number=1)
    assert sheet["title"] == SKILLS[skill].label
    assert all(sheet["questions"][0].values())


def test_each_assignment_has_a_title_and_cards_of_its_own(group, teacher):
    for _ in range(3):
        teacher.do(**GAME)
    games = group.assignments.all()
    assert [game.title.removeprefix("Game to 61 against Gentle") for game in games] == [
        "",
        " (2)",
        " (3)",
    ]
    assert len({game.settings["seed"] for game in games}) == 3


def test_a_duplicate_game_deals_everyone_the_same_cards_however_they_play(school, group, teacher):
    teacher.do(**GAME)
    (assignment,) = group.assignments.all()
    page = page_for(school, "laptop")
    for style, nickname in enumerate(["North", "South"]):
        page.act({"type": "join", "class_code": group.code, "nickname": nickname})
        page.act({"type": "open", "assignment": assignment.id})
        page.shown()
        list(states(page.inner, seed=style))
        assert page.shown()["assignments"][0]["result"]["finished"]
        page.act({"type": "sign-out"})
    first, second = (saved.game() for saved in games_in_slot(group.database, assignment.id))
    assert first.actions != second.actions
    shared = min(len(first.deals), len(second.deals))
    assert shared > 1
    cards = [[(d.dealer, d.dealt, d.starter) for d in g.deals[:shared]] for g in (first, second)]
    assert cards[0] == cards[1]


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        (LESSON | {"lesson": "../course"}, "no lesson"),
        (DRILLS | {"skills": []}, "at least one skill"),
        (DRILLS | {"skills": ["luck"]}, "no skill"),
        (DRILLS | {"length": 0}, "questions"),
        (GAME | {"level": "oracle"}, "no level"),
        (GAME | {"target": 100}, "121 or 61"),
        ({"type": "assign-essay"}, "cannot"),
    ],
)
def test_a_bad_order_sets_nothing(group, teacher, order, cause):
    with pytest.raises(CribbageError, match=cause):
        teacher.do(**order)
    assert not group.assignments.all()
