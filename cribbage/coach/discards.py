"""The facts about a discard, as far as points go."""

from operator import attrgetter

from cribbage.cards import Hand
from cribbage.coach.choices import Choice, kept, ranked
from cribbage.coach.differences import VISIBLE, Part, by_points
from cribbage.coach.facts import Fact
from cribbage.scoring import count_hand
from cribbage.view import View
from cribbage.wording import points

_LONGEST_RUN = 5


class KeptHand(Fact):
    standing: int
    average: float
    most: bool

    def said(self) -> str:
        worth = f"{points(self.standing)} already, and" if self.standing else "no points yet, but"
        most = ", the most you can keep" if self.most else ""
        return f"Your hand has {worth} averages {self.average:.1f} with the starter{most}."


class Trade(Fact):
    """What a discard gets in return for not keeping the biggest hand."""

    given_up: float
    own_crib: bool
    crib: float | None
    """The change in the crib's average, if that alone makes up for it."""

    def said(self) -> str:
        opening = f"You could keep {self.given_up:.1f} more, but"
        if self.crib is None:
            return f"{opening} the crib and the play together make up for it."
        if self.own_crib:
            return f"{opening} your crib would lose {self.crib:.1f}."
        return f"{opening} their crib would gain {self.crib:.1f}."


class Gift(Fact):
    gift: str

    def said(self) -> str:
        return f"Your crib gets {self.gift}."


class FarApart(Fact):
    def said(self) -> str:
        return "The two that go are too far apart to share a run in their crib."


class BetterHand(Fact):
    better: float
    worse: float
    holding: str | None
    """A flush or a run that only the better hand has."""

    def said(self) -> str:
        holding = f" with {self.holding} in it," if self.holding else ""
        return f"You would keep a stronger hand,{holding} averaging {self.better:.1f}."

    def warned(self) -> str:
        return f"That leaves a hand that averages {self.worse:.1f}. You can keep a better one."


class BetterCrib(Fact):
    own: bool
    better: float
    worse: float
    gift: str | None
    """What the richer crib gets and the poorer does not."""

    def said(self) -> str:
        if self.own:
            opening = f"With {self.gift} in it, your" if self.gift else "Your"
            return f"{opening} crib does better, averaging {self.better:.1f}."
        opening = f"Without {self.gift} from you, their" if self.gift else "Their"
        return f"{opening} crib gets less, averaging {self.better:.1f}."

    def warned(self) -> str:
        if self.own:
            return f"The crib is yours, and with that it averages only {self.worse:.1f}."
        opening = f"With {self.gift} from you" if self.gift else "With that"
        return f"{opening}, their crib averages {self.worse:.1f}. You can give less away."


class BetterPegging(Fact):
    traded: bool
    """Whether hand or crib differs by more, only for the other to take it back."""

    def said(self) -> str:
        why = ", which decides it, since hand and crib largely cancel out" * self.traded
        return f"You would keep better cards for the play{why}."

    def warned(self) -> str:
        return "You can keep cards that do better in the play."


def merits(view: View, choice: Choice) -> list[Fact]:
    """What is good about a discard."""
    biggest = max(ranked(view), key=attrgetter("hand"))
    given_up = biggest.hand - choice.hand
    hand = KeptHand(count_hand(kept(view, choice), None).total, choice.hand, given_up <= 0)
    if given_up >= VISIBLE and choice.points >= biggest.points:
        gains = {part.name: part.gain for part in by_points(view, choice, biggest).parts}
        crib = abs(choice.crib - biggest.crib) if gains["crib"] >= given_up else None
        return [hand, Trade(given_up, view.owns_crib, crib)]
    cards, gifts = choice.cards, _gifts(choice.cards)
    if view.owns_crib:
        return [hand, Gift(gifts[0])] if gifts else [hand]
    apart = not gifts and abs(cards[0].rank - cards[-1].rank) >= _LONGEST_RUN
    return [hand, FarApart()] if apart else [hand]


def evidence(view: View, best: Choice, other: Choice, part: Part) -> tuple[str, list[Fact]]:
    """The kind of mistake that loses this part, and what shows it."""
    if part.name == "hand":
        good, poor = (
            {item.kind for item in count_hand(kept(view, each), None).items}
            for each in (best, other)
        )
        holding = next((f"a {kind}" for kind in ("flush", "run") if kind in good - poor), None)
        return "weak-hand", [BetterHand(best.hand, other.hand, holding)]
    if part.name == "pegging":
        parts = by_points(view, best, other).parts
        traded = any(each.gain > part.gain for each in parts) and parts[0] == part
        return "pegging-cards", [BetterPegging(traded)]
    richer, poorer = (best, other) if view.owns_crib else (other, best)
    gift = next((gift for gift in _gifts(richer.cards) if gift not in _gifts(poorer.cards)), None)
    kind = "starving-crib" if view.owns_crib else "feeding-crib"
    return kind, [BetterCrib(view.owns_crib, best.crib, other.crib, gift)]


def _gifts(cards: Hand) -> list[str]:
    """What these cards bring to a crib, best first, in the words that players use."""
    ranks = sorted(card.rank for card in cards)
    gifts = [f"a {item.kind}" for item in count_hand(cards, None, crib=True).items]
    return gifts + ["a 5"] * (5 in ranks) + ["the start of a run"] * (ranks[-1] - ranks[0] == 1)
