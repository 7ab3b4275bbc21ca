"""The facts about the board: who needs what, how the game ends, and what a hole is worth."""

from cribbage.coach.choices import Choice
from cribbage.coach.differences import VISIBLE, Difference, Part
from cribbage.coach.facts import Fact
from cribbage.coach.goals import WIN, Goal
from cribbage.coach.words import the_cards
from cribbage.players.forecasts import worth_of_holes
from cribbage.players.watching import holes_to_go
from cribbage.view import View, is_discard
from cribbage.wording import percent, percents

_NOTICEABLE = 0.1
"""The share of the difference from which a smaller part is mentioned."""
_CLEAR_LEAD = 0.65
_CLEARLY_MORE = 1.15
_STAGES = {"peg": "the pegging", "count": "the show", "later": "later deals"}


class Needs(Fact):
    yours: int
    theirs: int
    you_count_first: bool
    goal: Goal = WIN

    def said(self) -> str:
        first = "you" if self.you_count_first else "they"
        if self.goal.behind:
            yours, theirs = map(self.goal.target, ("you", "they"))
            return (
                f"You need {self.yours} {yours}, they need {self.theirs} {theirs}, "
                f"and {first} count first."
            )
        if self.yours == self.theirs:
            return f"You both need {self.yours}, and {first} count first."
        return f"You need {self.yours}, they need {self.theirs}, and {first} count first."

    warned = said


class Ending(Fact):
    """How often the game ends in the way that is blamed, and how often it is won in all."""

    ways: tuple[str, str]
    parts: tuple[Part, ...]
    wins: tuple[float, float]
    goal: Goal = WIN

    def said(self) -> str:
        blamed, *rest = self.parts
        figures, wins = percents(blamed.better, blamed.worse), percents(*self.wins)
        text = (
            f"{self._ending()} {figures[0]} of the time {self.ways[0]}, "
            f"against {figures[1]} {self.ways[1]}"
        )
        least = _NOTICEABLE * (self.wins[0] - self.wins[1])
        others = " ".join(part.name for part in rest if abs(part.gain) > least)
        stages = [words for stage, words in _STAGES.items() if stage in others]
        chances = f"you {self.goal.success} {wins[0]} instead of {wins[1]}"
        if figures == wins and "you" in blamed.name:
            return f"{text}."
        if stages:
            return f"{text}. Allowing for {' and '.join(stages)}, {chances}."
        return f"{text}, so {chances}."

    def warned(self) -> str:
        blamed = self.parts[0]
        return (
            f"With that choice {self._ending()} {percent(blamed.worse)} of the time, "
            "and you can do better."
        )

    def _ending(self) -> str:
        side, how, _ = self.parts[0].name.split("_")
        return f"{side} {self.goal.finish(side, how)}{' in this deal' * (how == 'go')}"


class Holes(Fact):
    """The side whose points decide it, and what each takes on average in the rest of the deal."""

    side: str
    worth_more: bool
    """Whether that side's holes clearly count for more than the other's."""
    yours: float
    theirs: float
    """How many more the better choice lets each side take."""
    way: str

    def said(self) -> str:
        yours, theirs = f"you take {_more(self.yours)}", f"they take {_more(self.theirs)}"
        if self.side == "yours":
            opening = "Your own holes matter more than theirs here. " * self.worth_more
            trade = f"{yours} this deal, and {theirs}"
        else:
            opening = "Holding them back matters more than scoring here. " * self.worth_more
            trade = f"{theirs} this deal, and {yours}"
        return f"{opening}{self.way[0].upper()}{self.way[1:]} {trade}."


class Spread(Fact):
    """The averages do not decide it."""

    way: str
    win: float
    goal: Goal = WIN

    def said(self) -> str:
        ahead, behind = "You are ahead", "You are behind"
        if self.goal.behind:
            ahead, behind = (
                f"You are {it} to {self.goal.success}" for it in ("likely", "unlikely")
            )
        if self.win > _CLEAR_LEAD:
            why = f"{ahead}, so safety matters more than the average"
            return f"{why}, and less can go badly wrong {self.way}."
        if self.win < 1 - _CLEAR_LEAD:
            why = f"{behind}, so an average deal will not do"
            return f"{why}, and there is more chance of a good one {self.way}."
        return f"It is not the average that decides: the points fall better for you {self.way}."


class Chances(Fact):
    ways: tuple[str, str]
    wins: tuple[float, float]
    goal: Goal = WIN

    def said(self) -> str:
        better, worse = percents(*self.wins)
        return (
            f"You {self.goal.success} {better} of the time {self.ways[0]}, "
            f"against {worse} {self.ways[1]}."
        )

    def warned(self) -> str:
        if self.goal.behind:
            return f"With another choice you {self.goal.success} more often."
        return "Look at the board: another choice wins more often."


class BoardChanges(Fact):
    """The move that would be right for points."""

    move: str

    def said(self) -> str:
        return f"The board changes the answer: for points alone, you would {self.move}."


def needs(view: View) -> Needs:
    return Needs(*holes_to_go(view), not view.owns_crib)


def ways(view: View, best: Choice, other: Choice) -> tuple[str, str]:
    """How to speak of the two choices, once the better has been named."""
    if is_discard(view):
        return "this way", f"if you lay away {the_cards(other.cards, view.hand)}"
    return f"with the {best.cards[0].rank_name}", f"with the {other.cards[0].rank_name}"


def outcome(view: View, best: Choice, other: Choice, found: Difference) -> list[Fact]:
    """The figures for a difference that is measured in winning chance."""
    assert best.win is not None and other.win is not None
    both, wins, side = ways(view, best, other), (best.win, other.win), found.blamed.name
    if found.measure == "endings":
        return [Ending(both, found.parts, wins)]
    more = {part.name: part.better - part.worse for part in found.parts}
    if side == "spread":
        return [Spread(both[0], best.win), Chances(both, wins)]
    worth = worth_of_holes(view, best)[:: 1 if side == "yours" else -1]
    holes = Holes(side, worth[0] > _CLEARLY_MORE * worth[1], more["yours"], more["theirs"], both[0])
    return [holes, Chances(both, wins)]


def _more(points: float) -> str:
    if abs(points) < VISIBLE / 2:
        return "about the same"
    return f"{abs(points):.1f} {'more' if points > 0 else 'less'}"
