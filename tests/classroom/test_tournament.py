"""Rounds on devices: the teacher's page, the projector and each pupil's."""

import json
import random

import pytest

from cribbage import Game, quincy
from cribbage.classroom.school import School
from cribbage.errors import CribbageError
from cribbage.trainer.attempts import log_attempt
from tests.classroom.samples import DRILLS, device_of, joined, page_for, pupil_named
from tests.together.people import NAMES, Person, cards_in, may_see, play_on

SHORT = {"terms": {"target": 61, "stakes": "tournament", "help": "none"}}
SAME = SHORT | {"same_deals": True}


@pytest.fixture
def arrive(school, group):
    def arrive(name):
        joined(school, group, name)
        return Person(page_for(School(), device_of(group, name)))

    return arrive


def games(teacher):
    return teacher.see("games")["games"]


def pair(teacher, round=1, how="random", plan=SHORT):
    players = [
        it["id"]
        for it in games(teacher)["entrants"]
        if it["expected"] and (round > games(teacher)["round"] or not it["playing"])
    ]
    teacher.do("pair", round=round, how=how, players=players, plan=plan)


def tables(teacher, people):
    """The people at each table of the latest round."""
    named, latest = {it.beat().outer["pupil"]["name"]: it for it in people}, games(teacher)
    playing = (game for game in latest["games"] if game["round"] == latest["round"])
    return [[named[name] for name in game["names"] if name in named] for game in playing]


def test_one_press_seats_everyone_and_quincy_plays_the_odd_one_out(teacher, arrive):
    people = list(map(arrive, NAMES[:3]))
    pair(teacher)
    with pytest.raises(CribbageError, match="nobody to pair"):
        pair(teacher)
    both, (alone,) = tables(teacher, people)
    assert alone.state["scene"]["seats"][1]["name"] == "Quincy"
    with pytest.raises(CribbageError, match="no result yet"):
        teacher.do(
            "pair", round=2, how="skill", players=[games(teacher)["entrants"][0]["id"]], plan=SHORT
        )
    play_on(both)
    play_on([alone])
    rows = {row["name"]: row for row in games(teacher)["standings"]}
    for person in people:
        row, (game,) = rows[person.beat().outer["pupil"]["name"]], person.outer["games"]
        assert row["wins"] == person.state["result"]["won"] == game["result"].startswith("Won")
    assert "error" in alone.attempt("again")


def test_by_skill_goes_by_the_drills_at_first(teacher, group, arrive):
    for name, right in zip(NAMES, (9, 2, 8, 1), strict=True):
        arrive(name)
        for number in range(10):
            profile = group.pupils.profile(pupil_named(group, name).id)
            log_attempt(profile, "count", number < right, {"pairs": number < right}, None, 5)
    pair(teacher, how="skill")
    assert [game["names"] for game in games(teacher)["games"]] == [
        ["North", "South"],
        ["East", "West"],
    ]


def test_a_latecomer_gets_a_table_and_a_leaver_is_left_out(teacher, arrive, wait):
    north, east = map(arrive, NAMES[:2])
    pair(teacher)
    late = arrive("Late")
    pair(teacher)
    assert late.beat().state["step"] == "deal"
    wait(30)
    north.beat(), late.beat()
    first, second = games(teacher)["games"]
    assert (first["stalled"], second["stalled"]) == ("East is away", None)
    teacher.do("stand-in", game=first["id"], seat=first["names"].index("East"))
    play_on([north])
    wait(100)
    north.beat(), late.beat()
    assert games(teacher)["games"][1]["stalled"] == "Waiting for Late for over 2 minutes"
    assert [it["stuck"] for it in teacher.see()["room"] if it["name"] == "Late"] != [None]
    teacher.do("type-result", game=second["id"], winner=0, losers_score=50)
    assert late.listen().state["result"]["title"] == "The game was stopped"
    pair(teacher, 2, "skill")
    assert sorted(games(teacher)["games"][0]["names"]) == ["Late", "North"]
    assert not east.beat().outer["games"][1:]


@pytest.mark.slow
def test_with_the_same_deals_no_card_gets_from_one_table_to_another(teacher, group, arrive):
    people = list(map(arrive, NAMES))
    pair(teacher, plan=SAME)
    quick, slow = tables(teacher, people)
    ids = [game["id"] for game in games(teacher)["games"]]
    store, faces = group.tournaments.tables, set()

    def watch(table, others_are_behind):
        def check():
            text = json.dumps(teacher.see("projector", board=table), ensure_ascii=False)
            sitting = store.find(table).playing
            assert cards_in([text]) <= (set() if others_are_behind else may_see(sitting.game, None))
            assert str(sitting.seed)[:12] not in text
            faces.update(cards_in([text]))

        return check

    play_on(quick, after_each=watch(ids[0], True))
    assert quick[0].state["company"]["sealed"]
    assert "Other tables" in quick[0].attempt("review")["error"]
    assert "Other tables" in quick[0].attempt("record", kind="ask")["error"]
    slow[0].do("go-to-table", game=ids[0])
    assert slow[0].state is None
    slow[0].do("go-to-table", game=ids[1])
    play_on(slow, chance=random.Random(2), after_each=watch(ids[1], False))
    first, second = (store.find(id).playing.game for id in ids)
    assert first.deals[1].dealt == second.deals[1].dealt and len(faces) > 15
    quick[0].beat().press("review")


def test_the_better_chooser_ranks_first_by_choices(teacher, group, arrive):
    people = list(map(arrive, NAMES[:2]))
    pair(teacher, plan=SAME | {"terms": {"help": "hints", "target": 61}})
    people, (game,) = tables(teacher, people)[0], games(teacher)["games"]

    def play_as_master():
        while (step := people[0].state["step"]) in ("discard", "play"):
            view = group.tournaments.tables.find(game["id"]).playing.game.view(0)
            master = quincy("master")
            cards = master.discard(view) if step == "discard" else [master.play(view)]
            people[0].press(step, cards=list(map(str, cards)))
            people[1].listen()

    play_on(people, after_each=play_as_master)
    teacher.page.heartbeat()
    rows = {row["name"]: row for row in games(teacher)["standings"]}
    best, careless = (rows[name] for name in game["names"])
    assert (best["choices_place"], best["lost"], careless["choices_place"]) == (1, 0, 2)
    assert careless["lost"] > 0.3


@pytest.mark.parametrize(
    ("scores", "result"), [((0, 0), [111, 121]), ((70, 118), [73, 121]), ((100, 60), [111, 121])]
)
def test_resigning_saves_nobody_from_a_skunk(teacher, group, arrive, scores, result):
    people = list(map(arrive, NAMES[:2]))
    pair(teacher, plan={"terms": {}})
    (first, _), (game,) = tables(teacher, people)[0], games(teacher)["games"]
    group.tournaments.tables.change(
        game["id"], lambda it: setattr(it.playing, "game", Game(start=scores, first_dealer=0))
    )
    first.listen().press("resign")
    assert games(teacher)["games"][0]["scores"] == result


def test_a_table_comes_before_assignments_but_not_next_week(teacher, group, arrive, wait):
    north = arrive("North")
    teacher.do(**DRILLS)
    north.do("open", assignment=group.assignments.all()[0].id)
    pair(teacher)
    assert north.beat().outer["at_table"] and north.state["step"] == "deal"
    north.do("open")
    assert not north.beat().outer["at_table"]
    wait(7 * 3600)
    assert not Person(page_for(School(), device_of(group, "North"))).outer["at_table"]


def test_a_renamed_or_removed_pupils_name_leaves_the_table(teacher, group, arrive, home):
    people = [arrive("Unwelcome"), arrive("Quincy")]
    pair(teacher)
    play_on(tables(teacher, people)[0], "play")
    id = pupil_named(group, "Unwelcome").id
    teacher.do("rename-pupil", pupil=id, name="Changed")
    assert [seat["name"] for seat in people[1].listen().state["scene"]["seats"]] == [
        "“Quincy”",
        "Changed",
    ]
    people[0].listen().press("resign")
    teacher.do("remove-pupil", pupil=id)
    assert [(row["name"], row["wins"]) for row in games(teacher)["standings"]] == [("Quincy", 1)]
    assert people[1].beat().outer["games"][0]["against"] == "A former pupil"
    stored = b"".join(path.read_bytes() for path in (home / "classroom").iterdir())
    assert b"Changed" not in stored and b"Unwelcome" not in stored


def test_a_pupil_whose_code_is_changed_makes_no_more_moves(teacher, group, arrive):
    north = arrive("North")
    pair(teacher)
    north.beat()
    teacher.do("change-code", pupil=pupil_named(group, "North").id)
    assert not north.attempt("deal").get("ok") and north.state is None


def test_a_round_can_be_cancelled_and_a_tournament_ended(teacher, arrive):
    north = arrive("North")
    pair(teacher)
    teacher.do("cancel-round", round=1)
    assert games(teacher)["id"] is None and north.beat().state is None
    pair(teacher)
    teacher.do("end-tournament")
    assert (games(teacher)["running"], games(teacher)["games"][0]["note"]) == (False, "Not counted")
    teacher.do(
        "pair", round=1, how="random", players=[games(teacher)["entrants"][0]["id"]], plan=SHORT
    )
    assert len(games(teacher)["dates"]) == 2 and north.beat().state["step"] == "deal"
