"""Checks each kind of fact against the position, by brute force or by the judge's own figures.

A kind of fact that has no check here is a failure, so nothing new can be said unchecked.
"""

import re
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import lru_cache, singledispatch
from operator import gt
from statistics import fmean as mean

from pytest import approx

from cribbage import Card, Rules, View, analyze_discard
from cribbage.cards import RANK_NAMES
from cribbage.coach import (
    Choice,
    board,
    discards,
    facts,
    grade,
    outs,
    plays,
    ranked,
    reasons,
    skunks,
)
from cribbage.coach.goals import WIN, Goal
from cribbage.count import Count
from cribbage.players.forecasts import forecast, points_to_come, worth_of_holes
from cribbage.players.judge import reply_odds
from cribbage.scoring import count_hand, count_play

ON_THE_REAL_BOARD = (
    *(facts.Close, facts.AllTied, board.BoardChanges, skunks.Stake, skunks.Price),
    *(discards.KeptHand, discards.Trade),
)
RANK = r"\b(?:ace|jack|queen|king|10|[2-9])(?=s?\b)"


@lru_cache
def shows(view, discard):
    kept = [card for card in view.hand if card not in discard]
    return [count_hand(kept, starter).total for starter in view.unseen]


@lru_cache
def analysis(view):
    return analyze_discard(view.hand, view.owns_crib, rules=view.rules)


@dataclass
class Pair:
    view: View
    good: Choice
    poor: Choice | None
    goal: Goal = WIN
    real: "Pair | None" = None
    """Where this is a race to a skunk line: the same choices on the real board."""

    @property
    def difference(self):
        real = self.real or self
        return reasons.separated(real.view, *real)[1]

    def __iter__(self):
        return iter((self.good, self.poor))

    @property
    def cards(self):
        return self.good.cards[0], self.poor.cards[0]

    @property
    def needs(self):
        view = self.view
        rivals = [score for side, score in enumerate(view.scores) if side != view.side]
        return view.rules.target - view.scores[view.side], view.rules.target - max(rivals)

    def kept(self, choice):
        return [card for card in self.view.hand if card not in choice.cards]

    def hand(self, choice):
        return mean(shows(self.view, choice.cards))

    def crib(self, choice):
        return analysis(self.view).option(choice.cards).crib

    def reaches(self, choice, total):
        return mean(show >= total for show in shows(self.view, choice.cards))

    def after(self, *cards):
        pile = (*self.view.pile, *cards)
        assert sum(card.value for card in pile) <= 31
        return count_play(pile)

    def replies(self, card):
        """Rank: chance, for those that have one. Each must be a card that they could hold."""
        odds = {rank: p for rank, p in enumerate(reply_odds(self.view, card), 1) if p > 1e-9}
        assert set(odds) <= {other.rank for other in self.view.unseen}
        following = self.view.rules.seats_after(self.view.seat)[0]
        for go in self.view.goes:
            assert go.seat != following or all(go.count + Card.of(r).value > 31 for r in odds)
        return odds

    def scoring(self, card, item):
        """The replies that make this very score."""
        return {
            rank: chance
            for rank, chance in self.replies(card).items()
            for made in self.after(card, Card.of(rank)).items
            if (made.kind, made.points) == (item.kind, item.points)
        }

    def go(self, card):
        return approx(1 - sum(self.replies(card).values()), abs=1e-3)

    def names(self, words, choice):
        """Whether the words pick out these cards of the hand, and no others."""
        wanted = re.findall(rf"({RANK})(?: of (\w+))?", words)
        meant = {
            card
            for card in self.view.hand
            for rank, suit in wanted
            if card.rank_name == rank and (not suit or card.name.endswith(suit))
        }
        return meant == set(choice.cards) and len({bool(suit) for _, suit in wanted}) == 1


def in_its_race(pair):
    """The pair as it stands in the race that is said to separate it."""
    if pair.poor is None or not pair.view.rules.skunk_lines or pair.good.win is None:
        return pair
    goal, view, good, poor = reasons.separated(pair.view, *pair)[0]
    return Pair(view, good, poor, goal, pair)


def check_the_words(sentence, goal):
    """Nobody is said to win or to go out who only gets past a line, and a skunk is named as one."""
    if goal != WIN:
        behind = "you" if "escape" in goal.race else "they"
        assert not re.search(rf"\b{behind} (\w+ ){{0,4}}(peg|count|go) out", sentence, re.I), (
            sentence
        )
        assert not re.search(r"(peg|count|(?<!\d to )go) out(?! for a)", sentence), sentence
        assert not re.search(r"\bwins?\b(?! by)", sentence), sentence


def check(fact, pair):
    # These are about the real board, and the rest about the race that decides.
    real = isinstance(fact, ON_THE_REAL_BOARD) or getattr(fact, "goal", None) == WIN
    race = in_its_race(pair)
    if real and isinstance(fact, board.Ending | board.Chances | board.Needs):
        assert race.goal == WIN, (fact, pair)
    assert getattr(fact, "goal", WIN) in (WIN, race.goal)
    pair = pair if isinstance(fact, ON_THE_REAL_BOARD) or (real and race.goal != WIN) else race
    assert holds(fact, pair), (fact, pair)
    allowed = {"15", "31", *figures(fact)}
    for sentence in filter(None, (fact.said(), fact.warned())):
        if not real:
            check_the_words(sentence, race.goal)
        for figure in re.findall(r"(?<!under )(?<!over )(?<![\d.])\d+(?:\.\d+)?", sentence):
            assert figure in allowed, (figure, sentence, fact)


def figures(value):
    """Every way of writing the numbers that a fact holds."""
    if isinstance(value, facts.Ledger):
        gains = [part.gain for part in value.parts]
        yield from figures((value.way, sum(gains)))
        # A part may be rounded either way, so that the parts add up.
        yield from (f"{abs(gain) + error:.1f}" for gain in gains for error in (-0.05, 0, 0.05))
    elif isinstance(value, Goal):
        yield from (str(value.line), str(value.line + 1))
    elif isinstance(value, Card):
        yield value.rank_name
    elif isinstance(value, Count):
        yield str(value.total)
    elif isinstance(value, str):
        yield from re.findall(r"\d+", value)
    elif isinstance(value, int):
        yield str(value)
    elif isinstance(value, float):
        yield from (f"{abs(value):.1f}", f"{value:.0%}"[:-1], f"{value:.1%}"[:-1])
        yield from (f"{abs(value):.2f}", f"{abs(value):.3f}")
    elif is_dataclass(value):
        yield from figures(tuple(getattr(value, field.name) for field in fields(value)))
    elif isinstance(value, tuple):
        for each in value:
            yield from figures(each)
        if len(value) > 10 and all(isinstance(each, int) for each in value):  # "anything but"
            yield from RANK_NAMES


@singledispatch
def holds(fact, at):
    raise AssertionError(f"nothing checks {type(fact).__name__}")


def is_gift(words, cards):
    ranks = sorted(card.rank for card in cards)
    return {
        "a pair": len(ranks) == 2 and ranks[0] == ranks[-1],
        "a fifteen": sum(card.value for card in cards) == 15,
        "a 5": 5 in ranks,
        "the start of a run": ranks[-1] - ranks[0] == 1,
    }[words]


@holds.register
def _(fact: facts.Ledger, at):
    shown = [float(figure) for figure in re.findall(r"\d+\.\d", fact.said())]
    total = round(at.good.points - at.poor.points, 1)
    # Some choice of signs takes the parts as written to the total as written.
    sums = {0.0}
    for figure in shown[:-1]:
        sums = {round(so_far + sign * figure, 1) for so_far in sums for sign in (1, -1)}
    adds_up = shown[-1] == total and (len(shown) == 1 or total in sums)
    return adds_up and fact.parts == at.difference.parts


@holds.register
def _(fact: facts.Close, at):
    return at.names(fact.move, at.good) and fact.points == at.good.points - at.poor.points


@holds.register
def _(fact: facts.AllTied, at):
    return all(grade(at.view, choice.cards).too_close for choice in ranked(at.view))


@holds.register
def _(fact: facts.ByPointsAlone, at):
    return at.good.win is None and (fact.yours, fact.theirs) == at.needs


@holds.register
def _(fact: discards.KeptHand, at):
    most = max(map(at.hand, ranked(at.view)))
    return (
        fact.standing == count_hand(at.kept(at.good), None).total
        and fact.average == approx(at.hand(at.good))
        and (not fact.most or fact.average == approx(most))
    )


@holds.register
def _(fact: discards.Trade, at):
    biggest = max(ranked(at.view), key=lambda choice: choice.hand)
    change = (at.crib(at.good) - at.crib(biggest)) * (1 if fact.own_crib else -1)
    return (
        fact.given_up == approx(at.hand(biggest) - at.hand(at.good))
        and fact.own_crib == at.view.owns_crib
        and at.good.points >= biggest.points
        and (fact.crib is None or fact.given_up <= fact.crib == approx(change))
    )


@holds.register
def _(fact: discards.Gift, at):
    return at.view.owns_crib and is_gift(fact.gift, at.good.cards)


@holds.register
def _(fact: discards.FarApart, at):
    low, high = sorted(card.rank for card in at.good.cards)
    return not at.view.owns_crib and high - low + 1 > 5


@holds.register
def _(fact: discards.BetterHand, at):
    held = [{f"a {item.kind}" for item in count_hand(at.kept(each), None).items} for each in at]
    return (
        [fact.better, fact.worse] == approx([at.hand(each) for each in at])
        and fact.better > fact.worse
        and fact.holding in {None, *(held[0] - held[1])}
    )


@holds.register
def _(fact: discards.BetterCrib, at):
    richer, poorer = (at.good, at.poor) if fact.own else (at.poor, at.good)
    return (
        fact.own == at.view.owns_crib
        and [fact.better, fact.worse] == approx([at.crib(each) for each in at])
        and at.crib(richer) > at.crib(poorer)
        and (not fact.gift or is_gift(fact.gift, richer.cards) > is_gift(fact.gift, poorer.cards))
    )


@holds.register
def _(fact: discards.BetterPegging, at):
    hand, crib = at.good.hand - at.poor.hand, at.good.crib - at.poor.crib
    opposed = hand * crib * (1 if at.view.owns_crib else -1) < 0
    return at.good.pegging > at.poor.pegging and opposed >= fact.traded


@holds.register
def _(fact: plays.Pegs, at):
    count = at.after(*at.good.cards)
    return fact.count == count and count.total and fact.wins == (count.total >= at.needs[0])


@holds.register
def _(fact: plays.NoChoice, at):
    fitting = [card for card in at.view.hand if at.view.count + card.value <= 31]
    one_rank = len({card.rank for card in fitting}) == 1
    return one_rank and (fact.held, fact.fitting) == (len(at.view.hand), len(fitting))


@holds.register
def _(fact: plays.Declined, at):
    pegs = [at.after(card).total for card in at.cards]
    return fact.card == at.cards[1] and pegs[0] < pegs[1] == fact.pegs


@holds.register
def _(fact: plays.Threat, at):
    safer, offered = (at.scoring(card, fact.item) for card in at.cards)
    return (
        (fact.safer, fact.card) == at.cards
        and set(fact.ranks) == set(offered)
        and (fact.chance, fact.safer_chance) == approx((sum(offered.values()), sum(safer.values())))
        and fact.chance > fact.safer_chance
        and at.poor.reply > at.good.reply
    )


@holds.register
def _(fact: plays.SafeCount, at):
    good, poor = ({at.view.count + card.value + more for more in range(1, 11)} for card in at.cards)
    return fact.count == min(good) - 1 and not good & {15, 31} and poor & {15, 31}


@holds.register
def _(fact: plays.Answer, at):
    odds = at.replies(fact.card)
    return (
        fact.card == at.cards[0]
        and fact.answer in at.kept(at.good)
        and fact.chance == approx(sum(odds[rank] for rank in fact.ranks))
        and all(at.after(fact.card, Card.of(r), fact.answer).total == fact.pegs for r in fact.ranks)
        and all(at.after(fact.card, Card.of(rank)).total < at.needs[1] for rank in fact.ranks)
    )


@holds.register
def _(fact: plays.PlaysOn, at):
    return (
        fact.card == at.cards[0]
        and fact.following in at.kept(at.good)
        and fact.count == at.after(fact.card, fact.following)
        and fact.chance == at.go(fact.card)
    )


@holds.register
def _(fact: plays.Shut, at):
    chances = [fact.chance, fact.other_chance]
    right = (fact.card, fact.other) == at.cards and chances == list(map(at.go, at.cards))
    return right and fact.chance > fact.other_chance


@holds.register
def _(fact: plays.Stuck, at):
    def stuck(choice):
        (card,), lowest = choice.cards, min(card.value for card in at.kept(choice))
        return sum(
            chance
            for rank, chance in at.replies(card).items()
            if at.view.count + card.value + Card.of(rank).value + lowest > 31
            and at.after(card, Card.of(rank)).total < at.needs[1]
        )

    right = [fact.chance, fact.other_chance] == approx(list(map(stuck, at)))
    return right and fact.chance < fact.other_chance


@holds.register
def _(fact: plays.Later, at):
    return at.difference.blamed.name == "later"


@holds.register
def _(fact: board.Needs, at):
    if fact.goal != WIN:  # worked out afresh from the real board
        real, past = at.real.view, fact.goal.line + 1
        holes = (
            (past, real.rules.target) if "escape" in fact.goal.race else (real.rules.target, past)
        )
        assert fact.yours == holes[0] - real.scores[real.side] > 0
        assert fact.theirs == holes[1] - real.scores[1 - real.side] > 0
    return (fact.yours, fact.theirs) == at.needs and fact.you_count_first != at.view.owns_crib


@holds.register
def _(fact: board.Ending, at):
    return fact.wins == (at.good.win, at.poor.win) and fact.parts == at.difference.parts


@holds.register
def _(fact: board.Chances, at):
    return fact.wins == (at.good.win, at.poor.win) and at.good.win > at.poor.win


@holds.register
def _(fact: board.Holes, at):
    good, poor = (points_to_come(at.view, each) for each in at)
    mine, theirs = worth_of_holes(at.view, at.good)
    ours = fact.side == "yours"
    return (
        fact.side == at.difference.blamed.name
        and (fact.yours, fact.theirs) == approx((good[0] - poor[0], good[1] - poor[1]))
        and (fact.yours > 0 if ours else fact.theirs < 0)
        and (not fact.worth_more or (mine > theirs) == ours)
    )


@holds.register
def _(fact: board.Spread, at):
    return fact.win == at.good.win and at.difference.blamed.name == "spread"


@holds.register
def _(fact: board.BoardChanges, at):
    most = max(choice.points for choice in ranked(at.view))
    return at.names(fact.move, at.poor) and at.good.points < at.poor.points == most


@holds.register
def _(fact: outs.TheirOuts, at):
    for choice, named in zip(at, (fact.safer_outs, fact.outs), strict=True):
        (card,), ends = choice.cards, forecast(at.view, choice)
        likely = [rank for rank, chance in at.replies(card).items() if chance > 1e-4]
        at_once = {rank for rank in likely if at.after(card, Card.of(rank)).total >= at.needs[1]}
        assert at_once <= set(named.ranks) <= set(at.replies(card))
        assert named == ends.fatal and named.chance <= ends.they_peg_out + 0.01
    return (fact.safer, fact.card) == at.cards and fact.outs.chance > fact.safer_outs.chance


@holds.register
def _(fact: outs.YourOuts, at):
    good, poor = (forecast(at.view, each) for each in at)
    return (
        fact.card == at.cards[0]
        and set(fact.outs.ranks) <= set(at.replies(fact.card))
        and all(at.after(fact.card, Card.of(rank)).total < at.needs[1] for rank in fact.outs.ranks)
        and fact.outs == good.welcome
        and poor.welcome.chance < fact.outs.chance <= good.you_peg_out + 0.01
    )


@holds.register
def _(fact: outs.OutAfterGo, at):
    good, poor = (forecast(at.view, each) for each in at)
    may_go = sum(at.replies(fact.card).values()) < 1 - 1e-5
    return may_go and poor.out_after_go < fact.chance == good.out_after_go


@holds.register
def _(fact: outs.Fear, at):
    good, poor = at.cards
    for rank in fact.ranks:
        reply = Card.of(rank)
        assert at.after(poor, reply).total == fact.count.total and rank in at.replies(poor)
        assert rank not in at.replies(good) or at.after(good, reply).total < fact.count.total
    sure = fact.count.total >= at.needs[1]
    return fact.card == poor and 0 < fact.chance < 1.001 and fact.then_out > 0.995 * sure


@holds.register
def _(fact: outs.InHand, at):
    count = count_hand(at.view.kept, at.view.starter).total
    return (fact.count, fact.short, fact.own_crib) == (
        count,
        at.needs[0] - count,
        at.view.owns_crib,
    )


@holds.register
def _(fact: outs.EitherKeep, at):
    return all(at.reaches(each, at.needs[0]) == 1 for each in at)


@holds.register
def _(fact: outs.HeldBack, at):
    good, poor = ([card.rank for card in at.kept(each)] for each in at)
    apart = not set(fact.better) & set(fact.worse)
    return apart and sorted([*good, *fact.worse]) == sorted([*poor, *fact.better])


@holds.register
def _(fact: outs.Starters, at):
    right = [fact.better, fact.worse] == approx([at.reaches(each, fact.total) for each in at])
    return right and fact.better > fact.worse and fact.total <= at.needs[0]


def gains_by_race(at):
    """What each race adds, in games or game points, from plain games set up here by hand."""
    view, target = at.view, at.view.rules.target

    def gap(my_line, their_line):
        scores = list(view.scores)
        for side, line in ((view.side, my_line), (1 - view.side, their_line)):
            scores[side] += target - 1 - line
        if max(scores) >= target:
            return 0
        plain = ranked(replace(view, rules=Rules(target=target), scores=tuple(scores)))
        good, poor = (next(it.win for it in plain if it.cards == each.cards) for each in at)
        return good - poor

    home, (line, *double) = target - 1, view.rules.skunk_lines
    gains = {"win": 2 * gap(home, home), "skunk": gap(home, line), "escape": gap(line, home)}
    if view.rules.scoring == "tournament":
        gains["escape"] /= 10
    for line in double:
        gains |= {"double skunk": 2 * gap(home, line), "double escape": 2 * gap(line, home)}
    return gains


@holds.register
def _(fact: skunks.Stake, at):
    gains, said = gains_by_race(at), fact.said()
    return (
        0 < gains[fact.goal.race] >= max(gains.values()) - 0.003
        and fact.goal.line == at.view.rules.skunk_lines["double" in fact.goal.race]
        and ("hardly win" not in said or at.good.win < 0.1)
        and ("nearly safe" not in said or at.good.win > 0.9)
        and ("game point" not in said or at.view.rules.scoring == "tournament")
    )


@holds.register
def _(fact: skunks.Price, at):
    if at.view.rules.scoring == "tournament":
        assert fact.expected == approx([2 * each.win + each.skunk for each in at])
    else:
        assert fact.expected[0] - fact.expected[1] == approx(
            sum(gains_by_race(at).values()), abs=0.003
        )
    return at.good.win == fact.wins[0] < fact.wins[1] == at.poor.win and gt(*fact.expected)
