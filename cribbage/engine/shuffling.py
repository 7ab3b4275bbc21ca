"""Shuffles and cuts, drawn from a seed.

The cards of a deal depend only on the seed and the deal's number, and hands go by their place
after the dealer. So two games with one seed have the same cards however they are played, which
is what paired matches and duplicate games need.
"""

import random
from functools import lru_cache
from operator import attrgetter

from cribbage.actions import Cut, CutForDeal, Deal, Phase
from cribbage.cards import DECK, Card
from cribbage.engine import Game
from cribbage.errors import IllegalError

_IN_DECK_ORDER = attrgetter("index")


def chance_action(game: Game, seed: int | str) -> CutForDeal | Deal | Cut:
    """The cut for deal, the deal or the starter that the game is waiting for."""
    rules = game.rules
    if game.phase is Phase.CUT_FOR_DEAL:
        return CutForDeal(_draw(f"{seed}/cut/{len(game.actions)}", rules.seats))
    if game.phase not in (Phase.DEAL, Phase.CUT):
        raise IllegalError("The game is not waiting for a shuffle or a cut.")
    number = len(game.deals) + (game.phase is Phase.DEAL)
    in_hands = rules.seats * rules.cards_dealt
    *cards, from_deck, starter = _draw(f"{seed}/deal/{number}", in_hands + 2)
    if game.phase is Phase.CUT:
        return Cut(_another_starter(game, seed) if game.deals[-1].was_dealt(starter) else starter)
    assert game.dealer is not None
    places = [(seat - game.dealer - 1) % rules.seats for seat in range(rules.seats)]
    hands = tuple(
        tuple(sorted(cards[place :: rules.seats], key=_IN_DECK_ORDER)) for place in places
    )
    return Deal(hands, from_deck if rules.crib_from_deck else None)


@lru_cache(maxsize=32)
def _draw(key: str, cards: int) -> tuple[Card, ...]:
    # Python promises a lasting sequence only for `random()`, not for `sample` or `shuffle`.
    uniform = random.Random(key).random
    deck = list(DECK)
    return tuple([deck.pop(int(uniform() * len(deck))) for _ in range(cards)])


def _another_starter(game: Game, seed: int | str) -> Card:
    """For hands that did not come from this seed, as in a game taken up from a record."""
    deck = _draw(f"{seed}/starter/{len(game.deals)}", len(DECK))
    return next(card for card in deck if not game.deals[-1].was_dealt(card))
