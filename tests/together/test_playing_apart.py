"""What each of two people sees and may press."""

import pytest

import cribbage as cb
from cribbage.together.presses import PHRASES
from cribbage.together.terms import Terms
from tests.table.driving import at_the_show, to_discard
from tests.together.people import NAMES, SHORT, guest, play_on, seated, table_of


def shown(start=None, **terms):
    """North holds 14, and is to count it."""
    game = at_the_show(Terms(**terms).rules, start)
    game.players = NAMES[:2]
    return seated(start=game, **terms)


def test_each_reads_you_and_the_others_name():
    _, (north, east) = shown(counting="self")
    assert (north.state["step"], east.state["step"]) == ("claim", "waiting")
    assert (north.state["company"]["status"], east.state["company"]["status"]) == (
        "Your turn.",
        "Waiting for North.",
    )
    assert [it.state["scene"]["rows"][0]["label"] for it in (north, east)] == [
        "Your hand",
        "North’s hand",
    ]
    north.press("claim", points=14)
    assert north.state["caption"] == "You peg 14 for the hand."
    assert east.listen().state["caption"] == "North pegs 14 for the hand."
    assert "North counts 14, which is right." in east.state["news"]


def test_a_count_stays_until_both_have_seen_it():
    _, (north, east) = shown()
    north.press("step")
    north.press("next")
    assert north.state["step"] == "waiting" and north.state["tally"]["count"]["total"] == 14
    assert east.listen().state["step"] == "counted"
    east.press("next")
    assert north.listen().state["scene"]["rows"][0]["label"] == "East’s hand"


@pytest.mark.parametrize(
    ("claimed", "called", "pegged"),
    [
        (10, 14, [10, 4]),
        (10, 12, [10, 0]),
        (10, None, [10, 0]),
        (14, 14, [14, 0]),
        (16, 14, [14, 0]),
    ],
)
def test_a_count_is_said_to_the_other_who_may_call_muggins(claimed, called, pegged):
    code, (north, east) = shown(counting="self", muggins=True)
    before = table_of(code).playing.game.scores
    north.press("claim", points=claimed)
    assert (north.state["step"], north.state["caption"]) == ("waiting", f"You call {claimed}.")
    assert (east.listen().state["step"], east.state["caption"]) == (
        "challenge",
        f"North calls {claimed}.",
    )
    assert east.state["tally"] is None and "error" in north.attempt("muggins", points=14)
    east.press("next") if called is None else east.press("muggins", points=called)
    after = table_of(code).playing.game.scores
    assert [now - then for now, then in zip(after, before, strict=True)] == pegged


def test_nobody_moves_for_another_seat():
    code, people = seated()
    play_on(people, "play")
    mover, other = sorted(people, key=lambda it: it.state["step"] != "play")
    before, card = table_of(code).version, mover.state["legal"][0]
    presses = [
        {"type": "play", "cards": [card]},
        {"type": "play", "cards": other.state["scene"]["hand"][:1]},
    ]
    presses += [
        {"type": kind} for kind in ("go", "cut", "next", "step", "undo", "hint", "keep", "review")
    ]
    presses += [{"type": "claim", "points": 2}, {"type": "muggins", "points": 2}]
    for press in [*presses, *({"type": "stand-in", "seat": seat} for seat in (0, 1, 7))]:
        assert "error" in other.attempt(
            **press | {"seat": press.get("seat", people.index(mover))}
        ), press
    assert "error" in other.attempt("record", kind="ask")
    assert table_of(code).version == before and other.review is None


def test_hints_are_as_agreed_and_mark_only_the_one_who_asks():
    code, people = seated(help="none")
    play_on(people, "discard")
    assert not people[0].state["can_hint"] and "error" in people[0].attempt("hint")
    code, (north, east) = seated(help="hints")
    play_on([north, east], "discard")
    before = east.state
    north.press("hint")
    assert set(north.state["advice"]["cards"]) < set(north.state["scene"]["hand"])
    assert east.listen().state == before
    assert [moment.seat for moment in table_of(code).playing.game.helped] == [0]


def test_the_coach_speaks_to_one_person_while_the_other_goes_on():
    game = to_discard(dealer=1).replayed(1)
    code, (north, east) = seated(start=game, help="coach")
    before = east.state
    north.press("discard", cards=["5H", "5C"])
    assert north.state["step"] == "coach" and east.listen().state == before
    east.press("discard", cards=["7H", "8S"])
    north.listen().press("take-back")
    north.press("discard", cards=["5H", "5C"])
    assert table_of(code).playing.game.phase is cb.Phase.CUT


def test_a_seat_is_the_same_after_a_reload_at_every_step():
    code, people = seated(counting="self", muggins=True, **SHORT)
    steps = set()

    def reload():
        if (step := people[0].state["step"]) not in steps:
            steps.add(step)
            assert guest(NAMES[0], code).state == people[0].state

    play_on(people, after_each=reload)
    assert steps >= {"deal", "discard", "play", "claim", "challenge", "counted", "waiting", "over"}


def test_only_the_set_phrases_are_passed_on_and_not_for_long(wait):
    _, (north, east) = seated()
    assert "error" in north.attempt("say", phrase="<b>anything</b>")
    north.press("say", phrase=PHRASES[0])
    assert east.listen().state["company"]["said"] == ["North", PHRASES[0]]
    assert "error" in north.attempt("say", phrase=PHRASES[1])
    wait(9)
    assert east.beat().state["company"]["said"] is None


def test_quincy_finishes_for_someone_who_left_until_they_are_back(wait):
    code, (north, east) = seated(**SHORT)
    play_on([north, east], "discard")
    wait(20)
    assert north.beat().state["company"]["status"] == "East is away."
    north.press("stand-in", seat=1)
    play_on([north], "counted")
    assert east.beat().state["step"] == "waiting" and east.state["company"]["stood_in"]
    helped = table_of(code).playing.game.helped
    assert {(moment.seat, moment.kind) for moment in helped} >= {(1, "discard"), (1, "play")}
    east.press("come-back")
    play_on([north, east])
    assert {it.state["result"]["won"] for it in (north, east)} == {True, False}


def test_after_a_resignation_each_has_a_review_and_both_must_want_a_rematch():
    code, (north, east) = seated()
    play_on([north, east], "counted")
    north.press("resign")
    assert north.state["result"]["title"] == "You resign"
    assert (east.listen().state["result"]["title"], east.state["result"]["won"]) == (
        "North resigns",
        True,
    )
    east.press("review")
    assert east.review["seat"] == 1 and "error" in east.attempt("close", depth=2)
    record = north.attempt("record", kind="ask")["reply"]["text"]
    assert cb.parse_record(record).scores == table_of(code).playing.game.scores
    east.press("again")
    assert north.listen().state["company"]["status"] == "East would like another game."
    north.press("again")
    assert east.listen().state["step"] == "deal" and east.review is None


def test_a_match_goes_on_and_each_reads_their_own_games_first():
    _, people = seated(best_of=7, **SHORT)
    play_on(people)
    assert people[0].state["company"]["again"] == "Next game"
    for person in people:
        person.listen().press("again")
    first, second = (it.listen().state["title"].split(" · ")[-1][:3] for it in people)
    assert first == second[::-1] != second


def test_with_more_than_two_the_others_play_on_when_one_leaves():
    _, people = seated(["friend", "computer", "friend"], variant="three-player", **SHORT)
    play_on(people, "play")
    people[0].press("resign")
    assert not people[1].listen().state["company"]["can_resign"]
    play_on(people[1:])
