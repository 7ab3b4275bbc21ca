"""Exercises in writing a player."""

from functools import cache

from cribbage.actions import Discard, Play
from cribbage.arena import match, play_game
from cribbage.cards import Card, cards_text
from cribbage.errors import CribbageError
from cribbage.exercises.marking import Exercise, Marker, function
from cribbage.players import quincy
from cribbage.scoring import count_hand, count_play
from cribbage.view import Player, View

_GAMES = (200, 500)
"""A player who leads the first match, but not clearly, gets the longer one."""


@cache
def _views(kind: type) -> list[tuple[View]]:
    """What the players saw before each move of this kind, in one seeded game."""
    game = play_game([quincy("random", seed=1), quincy("random", seed=2)], seed=1)
    return [
        (game.replayed(place).view(action.seat),)
        for place, action in enumerate(game.actions)
        if isinstance(action, Discard | Play) and isinstance(action, kind)
    ]


def _worse_discard(discard: object, view: View) -> str | None:
    if not isinstance(discard, tuple | list) or len(discard) != 2:
        return "It should be the two cards to lay away."
    keep = [card for card in view.hand if card not in discard]
    if len(keep) != 4:
        return "They should be two different cards from view.hand."
    better = quincy("beginner").discard(view)
    best = count_hand([card for card in view.hand if card not in better], None).total
    if (kept := count_hand(keep, None).total) < best:
        return f"That keeps {kept}, but laying away {cards_text(better)} keeps {best}."
    return None


def _worse_play(card: object, view: View) -> str | None:
    if not isinstance(card, Card) or card not in view.legal:
        return f"It should be one card from view.legal, which is {cards_text(view.legal)}."
    points = {legal: count_play((*view.pile, legal)).total for legal in view.legal}
    best = max(points, key=points.__getitem__)
    if points[card] < points[best]:
        return f"That pegs {points[card]}, but {best} pegs {points[best]}."
    return None


def _beats(level: str) -> Marker:
    def mark(player: Player) -> str | None:
        for games in _GAMES:
            try:
                result = match(player, quincy(level), games, seed=1, workers=1, progress=False)
            except CribbageError as error:
                return str(error)
            low, high = result.interval
            if low > 0.5:
                return None
            if result.win_rate <= 0.5:
                break
        return (
            f"You won {result.wins[0]} of {games} games. Your true rate is likely between "
            f"{low:.0%} and {high:.0%}, and all of that range has to be above 50%."
        )

    return mark


EXERCISES = {
    "lay-away": Exercise(
        function(lambda: _views(Discard), _worse_discard),
        (
            "cb.score_hand(keep).total counts four cards without a starter.",
            "Find the best of combinations(view.hand, 4), and return the other two cards.",
        ),
        "Your player always keeps its sure points.",
    ),
    "peg": Exercise(
        function(lambda: _views(Play), _worse_play),
        ("cb.score_play([*view.pile, card]).total is what a card pegs. Try each in view.legal.",),
        "Your player never misses points in the play.",
    ),
    "beat-gentle": Exercise(
        _beats("gentle"),
        ("Put your two functions into the class: its discard and play can simply call them.",),
        "That lead is too large to be luck.",
    ),
    "beat-beginner": Exercise(
        _beats("beginner"),
        (
            "Judge a keep by its average over the starters in view.unseen, not by its sure points.",
            "In the play, avoid making the count 5 or 21: any ten-card would then score.",
            "view.owns_crib says whose crib it is. Fives and pairs help whoever owns it.",
            "Play from a pair: if the beginner pairs your card, your other one pegs six.",
        ),
        "You are ready for Steady and Sharp.",
    ),
}
