"""Seats players at a game: asks each for its move, and holds it to the rules."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from cribbage.actions import Action, Claim, Discard, Go, Phase, Play
from cribbage.cards import DECK, Card, Hand, cards_text
from cribbage.engine import Game
from cribbage.engine.shuffling import chance_action
from cribbage.engine.state import MAX_NAME
from cribbage.errors import CribbageError, IllegalError, MalformedError, quoted
from cribbage.notation import parse_cards
from cribbage.players import Quincy
from cribbage.rules import STANDARD, Rules
from cribbage.view import Player, View

_CHANCE = (Phase.DEAL, Phase.CUT, Phase.CUT_FOR_DEAL)


class PlayerError(IllegalError):
    """A player raised an exception or made an illegal move. The message names the move."""

    def __init__(self, message: str, player: str = "", seat: int | None = None) -> None:
        super().__init__(message)
        self.player = player
        """The name of the player at fault."""
        self.seat = seat


def name_of(player: Player) -> str:
    name = getattr(player, "name", None)
    return (name if isinstance(name, str) and name else type(player).__name__)[:MAX_NAME]


def check_player(player: object) -> None:
    if isinstance(player, type):
        raise MalformedError(f"{player.__name__} is a class: pass {player.__name__}() instead.")
    for method in ("discard", "play"):
        if not callable(getattr(player, method, None)):
            raise MalformedError(
                f"{quoted(player)} is not a player: it has no {method}(view) method. "
                'Quincy\'s levels are made like quincy("steady").'
            )


def next_action(game: Game, seat: int, player: Player) -> Action:
    """The seat's next move, which is legal. Its counts are left to the game."""
    action = _ask(game, seat, player)
    try:
        game.check(action)
    except CribbageError as error:
        raise _refusal(game, seat, player, error) from None
    return action


def play_game(
    players: Sequence[Player],
    seed: int | str,
    rules: Rules = STANDARD,
    first_dealer: int | None = 0,
    start: Sequence[int] | None = None,
) -> Game:
    """A whole game, with a player for each seat. The seed decides the cards."""
    game = Game(rules, [name_of(player) for player in players], start, first_dealer)
    while game.winner is None:
        take_turn(game, players, seed)
    return game


def take_turn(game: Game, players: Sequence[Player], seed: int | str) -> None:
    """Applies the one action that the game is waiting for."""
    seat = game.turn
    if seat is None or game.phase in _CHANCE:
        game.apply(chance_action(game, seed))
        return
    action = _ask(game, seat, players[seat])
    try:
        game.apply(action)
    except CribbageError as error:
        raise _refusal(game, seat, players[seat], error) from None


def _ask(game: Game, seat: int, player: Player) -> Action:
    if game.due is not None:
        return Claim(seat)
    view = game.view(seat)
    discarding = game.phase is Phase.DISCARD
    if not discarding and not view.legal:
        return Go(seat)
    if type(player) is Quincy:
        if discarding:
            return Discard(seat, player.discard_unchecked(view))
        return Play(seat, player.play_unchecked(view))
    try:
        answer: object = player.discard(view) if discarding else player.play(view)
        if not isinstance(answer, (Card, tuple)) and isinstance(answer, Iterator):
            answer = list(islice(answer, len(DECK)))  # a generator's faults are the player's too
    except Exception as error:
        raise PlayerError(
            f"{name_of(player)} raised {type(error).__name__} when asked to "
            f"{_request(game, view)}: {error}",
            name_of(player),
            seat,
        ) from error
    if isinstance(answer, Card) and not discarding:
        return Play(seat, answer)
    try:
        cards = _cards_in(answer)
        if not discarding and len(cards) != 1:
            raise IllegalError(f"It gave {len(cards)} cards, and a play is one.")
    except CribbageError as error:
        raise _refusal(game, seat, player, error) from None
    return Discard(seat, cards) if discarding else Play(seat, cards[0])


def _cards_in(answer: object) -> Hand:
    if isinstance(answer, tuple) and all(isinstance(card, Card) for card in answer):
        return answer
    if not isinstance(answer, Card | Iterable):
        raise MalformedError(f"It returned {quoted(answer)} instead of cards.")
    return parse_cards(answer)


def _request(game: Game, view: View) -> str:
    where = f"from {cards_text(view.hand)} in deal {len(game.deals)}"
    if game.phase is Phase.DISCARD:
        return f"discard {where}"
    pile = f" ({cards_text(view.pile)})" if view.pile else ""
    return f"play {where}, with the count at {view.count}{pile}"


def _refusal(game: Game, seat: int, player: Player, error: CribbageError) -> PlayerError:
    name, request = name_of(player), _request(game, game.view(seat))
    return PlayerError(f"{name} made an illegal move when asked to {request}. {error}", name, seat)
