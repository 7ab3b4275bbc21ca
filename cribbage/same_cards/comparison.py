"""Two games on the same deals, choice by choice. Each choice is judged where it was made."""

from itertools import zip_longest
from typing import NamedTuple

from cribbage.cards import Card, Hand
from cribbage.engine import Game
from cribbage.wording import counted

_TOO_CLOSE = 0.5
"""In points over a whole game."""


class Made(NamedTuple):
    cards: Hand
    onto: Hand
    verdict: str
    """That of a review, or "forced"."""
    lost: float
    masters: Hand
    helped: bool


class ChoicePair(NamedTuple):
    label: str
    mine: Made | None
    theirs: Made | None
    same: bool


class ComparedDeal(NamedTuple):
    number: int
    dealt: Hand
    starter: Card | None
    own_crib: bool
    choices: list[ChoicePair]


class Totals(NamedTuple):
    scores: tuple[int, ...]
    won: bool
    lost: float
    """Over the deals that both games reached."""
    helped: int


class TwoGames(NamedTuple):
    verdict: str
    mine: Totals
    theirs: Totals
    deals: list[ComparedDeal]


def compared(mine: Game, theirs: Game) -> TwoGames:
    games, longer = (mine, theirs), max(mine.deals, theirs.deals, key=len)
    made = [_choices(game) for game in games]
    deals = []
    for number, deal in enumerate(longer, 1):
        pairs = enumerate(zip_longest(*(each.get(number, ()) for each in made)))
        choices = [
            ChoicePair(f"Card {n}" if n else "Discard", a, b, _is_same(a, b)) for n, (a, b) in pairs
        ]
        own_crib = mine.rules.side_of(deal.dealer) == 0
        deals.append(
            ComparedDeal(number, tuple(sorted(deal.dealt[0])), deal.starter, own_crib, choices)
        )
    both = min(len(game.deals) for game in games)
    own, other = (
        Totals(
            game.scores,
            game.winner == 0,
            round(
                sum(it.lost for number in range(1, both + 1) for it in choices.get(number, ())), 1
            ),
            sum(it.helped for deal in choices.values() for it in deal),
        )
        for game, choices in zip(games, made, strict=True)
    )
    return TwoGames(_verdict(own, other, both), own, other, deals)


def _choices(game: Game) -> dict[int, list[Made]]:
    """The judge is loaded only now, so that the page opens without NumPy."""
    from cribbage.ratings.losses import points_lost
    from cribbage.reviewing.decisions import decisions

    by_deal: dict[int, list[Made]] = {}
    for decision in decisions(game, 0):
        view, grade = decision.view, decision.grade
        moment = decision.deal, 0, "play" if view.starter else "discard", len(view.played)
        verdict, lost = (
            ("forced", 0.0) if grade.forced else (grade.verdict, points_lost(view, grade.chosen))
        )
        cards = tuple(sorted(grade.chosen.cards))
        made = Made(cards, view.pile, verdict, lost, grade.best.cards, moment in game.helped)
        by_deal.setdefault(decision.deal, []).append(made)
    return by_deal


def _is_same(mine: Made | None, theirs: Made | None) -> bool:
    return bool(mine and theirs and (mine.cards, mine.onto) == (theirs.cards, theirs.onto))


def _verdict(mine: Totals, theirs: Totals, deals: int) -> str:
    over, gap = f"Over the {counted(deals, 'deal')} that you both played", theirs.lost - mine.lost
    if abs(gap) < _TOO_CLOSE:
        return f"{over}, your choices and your friend’s were as good as each other."
    better = "your choices gave up {:.1f} points less than your friend’s"
    worse = "your friend’s choices gave up {:.1f} points less than yours"
    return f"{over}, {(better if gap > 0 else worse).format(abs(gap))}."
