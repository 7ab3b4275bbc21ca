"""A whole game that stands at a position, with the cards that its seat cannot see dealt to fit."""

import random
from collections.abc import Sequence

import numpy as np

from cribbage.actions import Claim, Cut, Deal, Discard, Go, Phase, Play
from cribbage.analysis.master import with_suits
from cribbage.analysis.ranks import multisets, unseen_ranks, ways
from cribbage.analysis.tables import Floats
from cribbage.analysis_board.reading import believed
from cribbage.cards import DECK, JACK, Card, Hand
from cribbage.deduction import find
from cribbage.engine import Game
from cribbage.errors import IllegalError
from cribbage.players.beliefs import likely_discards
from cribbage.position import Position
from cribbage.rules import HEELS
from cribbage.view import View

_TRIES = 1000


def check_playable(position: Position) -> None:
    if position.phase is Phase.OVER:
        raise IllegalError("The game is over in this position, so there is nothing to play.")
    if position.phase is Phase.SHOW:
        raise IllegalError("The play is over in this position, so no choice is left in the deal.")


def fitted_game(position: Position, seed: int | str, players: Sequence[str] | None = None) -> Game:
    """The position's seat is seat 0. Hidden hands come up as often as `reading` expects them.

    A starter that was not given is cut, and the scores stay as they were given.
    """
    check_playable(position)
    view, rules = position.next_view(), position.rules
    if not position.hand:
        dealer = None if position.dealer is None else view.dealer
        return Game(rules, players, position.scores, dealer)
    if position.phase is Phase.DISCARD:
        deck = _Deck(view, seed)
        hands = [deck.own_cards(view.hand), *(deck.draw(len(view.hand)) for _ in _others(view))]
        game = Game(rules, players, view.scores, view.dealer)
        game.apply(Deal(_sorted(hands), *deck.draw(rules.crib_from_deck)))
        return game
    for attempt in range(_TRIES):
        deck = _Deck(view, f"{seed}/{attempt}")
        if keeps := _keeps(view, deck):
            return _played_so_far(position, keeps, deck, players)
    raise IllegalError("No cards that are left could give every player their goes in this play.")


class _Deck:
    """Hands out each card once. A card that was given with its suit is never drawn for another."""

    def __init__(self, view: View, seed: int | str) -> None:
        self._uniform = random.Random(f"{seed}/hidden").random
        others = [card for seat, card in view.played if seat]
        self.seen = [*view.kept, *view.laid_away, *others, *filter(None, [view.starter])]
        self._left = [card for card in DECK if card not in self.seen]

    def suited(self, cards: Sequence[Card]) -> Hand:
        return tuple(card if card.suit else self._take(card) for card in cards)

    def own_cards(self, cards: Hand) -> Hand:
        """Whoever gives their own ranks alone has no flush, or they would have said so."""
        if cards[0].suit:
            return cards
        return tuple(map(self._take, with_suits(tuple(sorted(cards)))))

    def choose(self, odds: Floats, size: int) -> Hand:
        """One of the multisets of so many ranks."""
        totals = odds.cumsum()
        row = totals.searchsorted(self._uniform() * totals[-1], side="right")
        ranks = [Card.of(rank + 1) for rank in multisets(size)[row].tolist()]
        self.seen += ranks
        return self.suited(ranks)

    def draw(self, cards: int) -> Hand:
        return tuple(self._one_of(self._left) for _ in range(cards))

    def _take(self, card: Card) -> Card:
        """That card if it is left, or else another of its rank."""
        alike = [each for each in self._left if each.rank == card.rank]
        return self._one_of([card] if card in alike else alike)

    def _one_of(self, cards: list[Card]) -> Card:
        card = cards[int(self._uniform() * len(cards))]
        self._left.remove(card)
        return card


def _others(view: View) -> range:
    return range(1, view.rules.seats)


def _sorted(hands: Sequence[Hand]) -> tuple[Hand, ...]:
    return tuple(tuple(sorted(hand)) for hand in hands)


def _keeps(view: View, deck: _Deck) -> list[Hand] | None:
    """None if the first hands took the only cards that a later one could hold."""
    keeps, at_first = [deck.own_cards(view.kept)], unseen_ranks(deck.seen)
    for seat in _others(view):
        size, odds = believed(view, seat)
        if size:
            odds = odds * ways(size, unseen_ranks(deck.seen)) / np.maximum(ways(size, at_first), 1)
        if not odds.any():
            return None
        laid = deck.suited([card for who, card in view.played if who == seat])
        keeps.append((*laid, *deck.choose(odds, size)))
    return keeps


def _played_so_far(
    position: Position, keeps: list[Hand], deck: _Deck, players: Sequence[str] | None
) -> Game:
    view, rules = position.next_view(), position.rules
    known = deck.suited([*view.laid_away, *filter(None, [view.starter])])
    discards = [known[: len(view.laid_away)]] if view.laid_away else []
    for seat in range(len(discards), rules.seats):
        own_crib = rules.side_of(seat) == rules.side_of(view.dealer)
        odds = likely_discards(keeps[seat], deck.seen, own_crib, rules)
        discards.append(deck.choose(odds, rules.cards_laid_away))
    (starter,) = known[-1:] if view.starter else deck.draw(1)

    # The game starts as far back as this deal's pegging has brought it.
    pegged = list(position.pegged)
    pegged[rules.side_of(view.dealer)] += HEELS * (starter.rank == JACK)
    start = [max(0, now - made) for now, made in zip(view.scores, pegged, strict=True)]
    game = Game(rules, players, start, view.dealer)
    hands = _sorted([keep + discard for keep, discard in zip(keeps, discards, strict=True)])
    game.apply(Deal(hands, *deck.draw(rules.crib_from_deck)))
    for seat, cards in enumerate(discards):
        game.apply(Discard(seat, cards))
    game.apply(Cut(starter))
    _lay_again(game, view, keeps)
    return game


def _lay_again(game: Game, view: View, keeps: list[Hand]) -> None:
    deal, held = game.deals[-1], [list(keep) for keep in keeps]
    while len(deal.played) < len(view.played) or len(deal.goes) < len(view.goes):
        assert game.turn is not None
        if deal.playable(game.turn):
            seat, given = view.played[len(deal.played)]
            card = find(given, held[seat]) or given
            held[seat].remove(card)
            game.apply(Play(seat, card))
        else:
            game.apply(Go(game.turn))
        if game.phase is Phase.CALL and game.due:
            game.apply(Claim(game.due.seat))
