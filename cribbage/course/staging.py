"""A moment in a deal, reached by playing it on the engine, so that it is always a legal one."""

from collections.abc import Sequence
from dataclasses import dataclass

from cribbage.actions import Action, Cut, Deal, Discard, Phase, Play
from cribbage.cards import DECK, JACK, Card
from cribbage.course.scene import NAMES, YOU, Row, Scene, Seat, board
from cribbage.engine import Game
from cribbage.engine.names import whose
from cribbage.errors import IllegalError
from cribbage.record.layout import implied_action
from cribbage.rules import CRIB_SIZE, Rules

Hand = tuple[Card, ...]


@dataclass(frozen=True)
class StagedDeal:
    rules: Rules
    dealer: int
    hands: tuple[Hand, ...]
    """The cards that each seat kept."""
    crib: Hand = ()
    starter: Card | None = None
    played: Hand = ()
    at_show: bool = False
    scores: tuple[int, ...] | None = None
    """At this moment, after whatever the cards so far have pegged."""

    def game(self) -> Game:
        game = self._played_from((0,) * self.rules.sides)
        if self.scores is None:
            return game
        start = tuple(now - pegged for now, pegged in zip(self.scores, game.scores, strict=True))
        if min(start) < 0:
            raise IllegalError(f"scores are too low: this deal has pegged {list(game.scores)}.")
        if max(self.scores) >= self.rules.target:
            raise IllegalError(f"scores must be under {self.rules.target}, or the game is over.")
        return self._played_from(start)

    def scene(self) -> Scene:
        game = self.game()
        if not self.at_show:
            return play_scene(game, with_board=bool(self.scores), with_starter=bool(self.starter))
        dealer = game.players[self.dealer]
        hands = [Row(hand_label(NAMES[seat]), hand) for seat, hand in enumerate(self.hands)]
        crib = [Row(crib_label(dealer), self.crib)] if self.crib else []
        return Scene(
            rows=(*hands, *crib),
            starter=self.starter,
            tags=(dealer_tag(dealer),),
            board=board(self.rules, game.pegs) if self.scores else None,
        )

    def _played_from(self, start: tuple[int, ...]) -> Game:
        game = Game(self.rules, NAMES[: self.rules.seats], start, self.dealer)
        for action in self._opening():
            game.apply(action)
        for card in self.played:
            take_forced_steps(game)
            game.apply(Play(game.turn or 0, card))
        take_forced_steps(game, stop_at=None if self.at_show else YOU)
        while self.at_show and game.phase is Phase.PLAY:
            seat = game.turn or 0
            game.apply(Play(seat, game.view(seat).legal[0]))
            take_forced_steps(game)
        return game

    def _opening(self) -> list[Action]:
        """The deal, the discards and the cut. Spare cards stand in for those not given."""
        rules, each = self.rules, self.rules.cards_laid_away
        given = {*self.crib, self.starter, *(card for hand in self.hands for card in hand)}
        spare = [card for card in DECK if card not in given and card.rank != JACK]
        crib = self.crib or tuple(spare[:CRIB_SIZE])
        laid_away = [crib[seat * each : (seat + 1) * each] for seat in range(rules.seats)]
        dealt = tuple(hand + away for hand, away in zip(self.hands, laid_away, strict=True))
        return [
            Deal(dealt, crib[-1] if rules.crib_from_deck else None),
            *(Discard(seat, cards) for seat, cards in enumerate(laid_away)),
            Cut(self.starter or spare[-1]),
        ]


def take_forced_steps(game: Game, stop_at: int | None = None) -> None:
    """Say each go and make each call that the play demands, up to a go by seat `stop_at`."""
    while game.phase is not Phase.SHOW and (action := implied_action(game)):
        if game.phase is Phase.PLAY and action.seat == stop_at:
            return
        game.apply(action)


def hand_label(name: str) -> str:
    return f"{whose(name)} hand"


def crib_label(name: str) -> str:
    return f"{whose(name)} crib"


def play_scene(
    game: Game, *, with_board: bool, with_starter: bool = True, last_pile: bool = False
) -> Scene:
    """The play from the first seat. `last_pile` keeps a count that has just ended in view."""
    deal, names = game.deals[-1], game.players
    pile = deal.pile
    if last_pile and not pile and deal.finished_piles:
        pile = deal.finished_piles[-1]
    laid_by = {card: names[seat] for seat, card in deal.played}
    seats = tuple(
        Seat(names[seat], len(deal.held[seat]), "said go" if seat in deal.said_go else "")
        for seat in range(1, game.rules.seats)
    )
    held = deal.held[YOU]
    return Scene(
        rows=(Row(hand_label(names[YOU]), held),) if held else (),
        seats=seats,
        starter=deal.starter if with_starter else None,
        pile=Row("The pile", pile, captions=tuple(laid_by[card] for card in pile)),
        count=total_value(pile),
        earlier=tuple(card for card in laid_by if card not in pile),
        tags=(dealer_tag(names[deal.dealer]),),
        board=board(game.rules, game.pegs, names) if with_board else None,
    )


def dealer_tag(name: str) -> str:
    return f"{name} dealt"


def total_value(cards: Sequence[Card]) -> int:
    return sum(card.value for card in cards)
