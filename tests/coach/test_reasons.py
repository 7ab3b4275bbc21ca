"""Whatever the coach says of any choice is true, and is the reason."""

from dataclasses import replace

import pytest
from pytest import approx

from cribbage import Card, Rules
from cribbage.coach import (
    MISTAKES,
    discards,
    grade,
    hint_discard,
    hint_play,
    mistake_kinds,
    ranked,
    reasons,
    skunks,
)
from cribbage.coach.facts import Fact, said, warned
from cribbage.coach.hints import runner_up
from cribbage.coach.words import move
from cribbage.players.forecasts import forecast
from cribbage.rules import VARIANTS
from cribbage.wording import labels
from tests.coach.facts import Pair, check
from tests.coach.positions import discarding, near_a_skunk_line, seeded
from tests.players.positions import playing

PARTS_OF = {
    "weak-hand": {"hand"},
    "feeding-crib": {"crib"},
    "starving-crib": {"crib"},
    "pegging-cards": {"pegging"},
    "missed-points": {"now"},
    "planning": {"later", "reply"},
    **{kind: {"reply"} for kind in ("risky-lead", "risky-count", "risky-pair", "open-run")},
}
TRADES = ({"hand", "crib"}, {"yours", "theirs"})


def judges_figure(view, choice, name):
    if name.endswith("go_out"):
        return sum(judges_figure(view, choice, name.replace("go", how)) for how in ("peg", "count"))
    return getattr(forecast(view, choice) if "_" in name else choice, name)


def check_the_parts(view, graded):
    """They are the judge's, they add up to the loss shown, and the largest is blamed."""
    (_, view, best, chosen), found = reasons.separated(view, graded.best, graded.chosen)
    if found.measure == "game":
        assert best.now >= Pair(view, best, chosen).needs[0] > chosen.now
        return
    loss = graded.points_lost if found.measure == "points" else best.win - chosen.win
    assert loss > 0
    assert sum(part.gain for part in found.parts) == approx(loss, abs=2e-4)
    for part in found.parts:
        if found.measure != "holes" and part.name != "later":
            figures = [judges_figure(view, each, part.name) for each in (best, chosen)]
            assert [part.better, part.worse] == approx(figures)
    blamed, *rest = found.parts
    if {part.name for part in rest} in TRADES and min(part.gain for part in rest) < 0:
        assert blamed.gain >= sum(part.gain for part in rest)
    else:
        assert blamed.gain >= max(part.gain for part in rest)
    if found.measure == "points":
        assert blamed.name in PARTS_OF[graded.kind]
    elif graded.kind in PARTS_OF:
        assert graded.points_lost > 0


def check_the_hint(view):
    best, rival = ranked(view)[0], reasons.rival(view)
    hint = hint_play(view) if view.starter else hint_discard(view)
    facts = reasons.praise(view, best)
    assert hint.cards == best.cards and facts and hint.text.endswith(said(facts))
    assert Pair(view, best, None).names(move(view, best.cards), best)
    for fact in facts:
        check(fact, Pair(view, best, rival))
    assert rival is None or not grade(view, rival.cards).too_close
    for line in hint.details:
        if line.startswith("About as good"):
            assert line.endswith(labels(runner_up(view).cards))
            assert grade(view, runner_up(view).cards).too_close
    if view.starter:
        for choice in ranked(view):
            odds = Pair(view, choice, None).replies(*choice.cards)
            after = Pair(view, choice, None).after
            pegs = sum(p * after(*choice.cards, Card.of(rank)).total for rank, p in odds.items())
            assert pegs == approx(choice.reply, abs=1e-4) or not view.hand[1:]
    return {type(fact) for fact in facts}


def check_all_that_is_said(view):
    """The kinds of mistake and of fact that came up."""
    kinds, types = set(), check_the_hint(view)
    for choice in ranked(view):
        graded = grade(view, choice.cards)
        assert (graded.kind is None) == graded.too_close == (not graded.warning)
        if graded.verdict == "best":
            facts, pair = reasons.praise(view, choice), Pair(view, choice, reasons.rival(view))
        elif graded.verdict == "close":
            facts, pair = reasons.close(view, choice), Pair(view, graded.best, choice)
        else:
            facts, pair = reasons.fault(view, choice).facts, Pair(view, graded.best, choice)
            assert graded.warning == warned(facts) and MISTAKES[graded.kind].phase == graded.phase
            check_the_parts(view, graded)
            kinds.add(graded.kind)
        assert said(facts) and graded.reason.endswith(said(facts))
        for fact in facts:
            check(fact, pair)
            types.add(type(fact))
    assert kinds == mistake_kinds(view)
    return kinds | types


def check_all(views):
    return set().union(*map(check_all_that_is_said, views))


def test_the_six_card_game():
    assert check_all([*seeded(25, 1), *seeded(20, 2, late=True)]) >= {"weak-hand", "board-play"}


def test_near_a_skunk_line():
    assert skunks.Stake in check_all(near_a_skunk_line(10, 1))


def test_replies_are_weighed_and_told_of_by_the_same_race():
    view = playing("AS 6C 7H 8H", laid_away="3S TD", starter="6S", scores=(82, 119))
    view = replace(view, rules=Rules(skunks=True))
    contest = skunks.deciding(view, ranked(view)[0], ranked(view)[-1])
    judged = {choice.cards: choice.reply for choice in ranked(contest.view)}
    assert contest.goal.race == "escape"
    for choice in (contest.best, contest.other):
        assert choice.reply == approx(judged[choice.cards])
    check_all([view])


@pytest.mark.parametrize("variant", VARIANTS[1:])
def test_the_other_games(variant):
    rules = Rules(variant)
    found = check_all([*seeded(15, 1, rules), *seeded(15, 2, rules, late=True)])
    assert "weak-hand" in found and not {"board-discard", "board-play"} & found


@pytest.mark.slow
def test_two_thousand_positions_half_of_them_in_the_last_twenty_holes():
    games = [(Rules(), 750), (Rules(target=61), 100), *((Rules(name), 50) for name in VARIANTS[1:])]
    views = [
        view
        for seed, (rules, how_many) in enumerate(games, 10)
        for late in (False, True)
        for view in seeded(how_many, 2 * seed + late, rules, late)
    ]
    assert len(views) == 2000
    every_fact = {kind for kind in Fact.__subclasses__() if kind.__module__.startswith("cribbage")}
    assert check_all(views) == set(MISTAKES) | every_fact - {skunks.Stake, skunks.Price}


@pytest.mark.slow
def test_many_positions_near_a_skunk_line():
    trades = [  # in each, a few wins are given up for the sake of a skunk
        discarding("AH 2D 3H 5H 8S JC", False, (107, 85), Rules(skunks=True)),
        discarding("AH 4C 8C 9D TD KD", False, (110, 83), Rules(skunks=True)),
        discarding("AC 2H 7D 8D 8S 9H", True, (89, 114), Rules(skunks=True)),
    ]
    assert check_all([*near_a_skunk_line(120, 2), *trades]) >= {skunks.Stake, skunks.Price}


def test_a_false_or_unknown_fact_would_be_caught():
    view = seeded(1, 1)[0]
    pair = Pair(view, ranked(view)[0], None)
    true = discards.merits(view, pair.good)[0]
    check(true, pair)

    class Misspoken(discards.KeptHand):
        def said(self):
            return "Your hand averages 29.5."

    for false in (replace(true, average=true.average + 0.1), Misspoken(**vars(true))):
        with pytest.raises(AssertionError):
            check(false, pair)
    with pytest.raises(AssertionError, match="nothing checks"):
        check(Fact(), pair)
