"""Matching a sentence to its check, and what the checks share."""

import re
from dataclasses import dataclass
from functools import lru_cache

from cribbage import Card, View, analyze_discard
from cribbage.cards import RANK_NAMES
from cribbage.coach import Choice
from cribbage.scoring import count_hand, count_play

RANK = r"(?:ace|jack|queen|king|10|[2-9])"
FIGURE = r"(\d+\.\d+)"
CHANCE = r"(?:under |over )?([\d.]+)%"
GIFT = r"(a pair|a fifteen|a 5|the start of a run)"
CHECKS = {}


@lru_cache
def shows(view, discard):
    kept = [card for card in view.hand if card not in discard]
    return [count_hand(kept, starter).total for starter in view.unseen]


@lru_cache
def analysis(view):
    return analyze_discard(view.hand, view.owns_crib, rules=view.rules)


@dataclass
class Position:
    view: View
    good: Choice
    """The choice that is being recommended."""
    poor: Choice | None = None

    def kept(self, choice):
        return [card for card in self.view.hand if card not in choice.cards]

    def shows(self, choice):
        return shows(self.view, choice.cards)

    def crib(self, choice):
        return analysis(self.view).option(choice.cards).crib

    def after(self, *cards):
        pile = (*self.view.pile, *cards)
        assert sum(card.value for card in pile) <= 31
        return count_play(pile)

    def held(self, name):
        return next(card for card in self.view.hand if card.rank_name == name)

    def replies(self, card):
        room = 31 - self.view.count - card.value
        return [
            (other, self.after(card, other)) for other in self.view.unseen if other.value <= room
        ]

    def needs(self):
        view = self.view
        rivals = [score for side, score in enumerate(view.scores) if side != view.side]
        return view.rules.target - view.scores[view.side], view.rules.target - max(rivals)

    @property
    def card(self):
        return self.good.cards[0]


def check(text, position):
    for sentence in re.split(r"(?<=[.!]) (?=[A-Z])", text):
        found = [(p, m) for p in CHECKS if (m := re.fullmatch(rf"(?:{p})\.", sentence))]
        assert found, f"nothing checks {sentence!r}"
        pattern, match = found[0]
        assert CHECKS[pattern](position, *match.groups()), (sentence, position)


def says(pattern):
    return lambda function: CHECKS.setdefault(pattern, function)


def about(figure, value):
    return abs(float(figure) - value) < 0.0501


def bare(name):
    return Card.of(RANK_NAMES.index(name) + 1)


def names(at, words, choice):
    """Whether the words pick out these cards of the hand, and no others."""
    wanted = re.findall(rf"({RANK})(?: of (\w+))?", words)
    meant = {
        card
        for card in at.view.hand
        for rank, suit in wanted
        if card.rank_name == rank and (not suit or card.name.endswith(suit))
    }
    return meant == set(choice.cards)


def makes(count, words, total):
    kinds = {"pair" if "kind" in part else part.split()[:2][-1] for part in words.split(" and ")}
    return count.total == int(total) and kinds == {item.kind for item in count.items}


def is_gift(words, cards):
    ranks = sorted(card.rank for card in cards)
    return {
        "a pair": len(ranks) == 2 and ranks[0] == ranks[-1],
        "a fifteen": sum(card.value for card in cards) == 15,
        "a 5": 5 in ranks,
        "the start of a run": ranks[-1] - ranks[0] == 1,
    }[words]


def could_hold(at, card):
    """Whether the card is possible for some opponent, given the goes that they have said."""
    view = at.view
    rivals = [s for s in range(view.rules.seats) if view.rules.side_of(s) != view.side]
    laid = [seat for seat, _ in view.played]
    for seat in view.rules.seats_after(view.seat):
        said = [go for go in view.goes if go.seat == seat]
        passed = any(go.after > len(laid) - len(view.pile) for go in said)
        if laid.count(seat) < view.rules.hand_size and not passed:
            return seat in rivals and all(go.count + card.value > 31 for go in said)
    return False


@says(r"(?:Better to |Master would )?(?:[Ll]ay away|[Ll]ead|[Pp]lay) ((?:the|both) [\w ]+)")
def _(at, words):
    return names(at, words, at.good)


@says(r"Master would (?:lay away|lead|play) ([\w ]+), but it is too close to call")
def _(at, words):
    return names(at, words, at.good) and at.good.points - at.poor.points < 1


@says(rf"Master would \w+ ([\w ]+) for {FIGURE} more points, but at this score it barely .*")
def _(at, words, gain):
    close = at.good.win - at.poor.win < 0.01
    return close and names(at, words, at.good) and about(gain, at.good.points - at.poor.points)
