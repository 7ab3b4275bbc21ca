"""Why an action may not be taken. One check serves both "can I?" and "do it"."""

from collections.abc import Callable, Sequence
from typing import Any

from cribbage.actions import (
    Action,
    Claim,
    Cut,
    CutForDeal,
    Deal,
    Discard,
    Go,
    Phase,
    Play,
    TakeBack,
)
from cribbage.cards import Card
from cribbage.engine.state import GameState
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.rules import MAX_COUNT, Rules
from cribbage.scoring import BEST_HAND
from cribbage.wording import counted

_WAITING_FOR = {
    Phase.CUT_FOR_DEAL: "the cut for deal comes first",
    Phase.DEAL: "the cards have not been dealt",
    Phase.DISCARD: "cards are still to be laid away",
    Phase.CUT: "the starter has not been cut",
    Phase.PLAY: "the starter is cut and the play is under way",
    Phase.CALL: "the last card's points have not been called",
    Phase.SHOW: "the play is over and the hands are being counted",
    Phase.OVER: "the game is over",
}


def check(game: GameState, action: Action) -> None:
    if type(action) not in _ACTIONS:
        raise MalformedError(f"{quoted(action)} is not an action.")
    doing, phases, check_details = _ACTIONS[type(action)]
    if game.phase not in phases:
        if isinstance(action, Play):
            doing = f"play {action.card}"
        raise IllegalError(f"Nobody can {doing} now: {_WAITING_FOR[game.phase]}.")
    check_details(game, action)


def _check_cards(cards: Sequence[Card], wanted: int, what: str) -> None:
    if not isinstance(cards, tuple | list):
        raise MalformedError(f"{what} needs a tuple of Cards, not {quoted(cards)}.")
    for card in cards:
        if not isinstance(card, Card) or not card.suit:
            raise MalformedError(f"{what} needs Cards with suits, not {quoted(card)}.")
    if len(cards) != wanted:
        raise IllegalError(f"{what} takes {counted(wanted, 'card')}, not {len(cards)}.")
    if len(set(cards)) < wanted:
        twice = next(card for card in cards if cards.count(card) > 1)
        raise IllegalError(f"{what} has {twice} twice, but a deck has only one.")


def _check_cut_for_deal(game: GameState, cut: CutForDeal) -> None:
    _check_cards(cut.cards, game.rules.seats, "The cut for deal")


def _check_deal(game: GameState, deal: Deal) -> None:
    rules = game.rules
    if not isinstance(deal.hands, tuple | list) or len(deal.hands) != rules.seats:
        raise IllegalError(f"A deal needs one hand for each of the {rules.seats} players.")
    for name, hand in zip(game.players, deal.hands, strict=True):
        _check_cards(hand, rules.cards_dealt, f"The hand dealt to {name}")
    cards = [card for hand in deal.hands for card in hand]
    if deal.from_deck is not None:
        if not rules.crib_from_deck:
            raise IllegalError(f"The {rules.variant} crib takes no card from the deck.")
        cards.append(deal.from_deck)
    elif rules.crib_from_deck:
        raise IllegalError(f"The {rules.variant} crib needs a card from the deck (from_deck).")
    _check_cards(cards, len(cards), "The deal")


def _check_discard(game: GameState, discard: Discard) -> None:
    game.rules.check_seat(discard.seat)
    deal, name = game.deals[-1], game.players[discard.seat]
    if deal.laid_away[discard.seat]:
        raise IllegalError(f"{name} has already laid away.")
    _check_cards(discard.cards, game.rules.cards_laid_away, f"The discard by {name}")
    for card in discard.cards:
        if card not in deal.held[discard.seat]:
            raise IllegalError(f"{card} cannot be laid away: it was not dealt to {name}.")


def _check_take_back(game: GameState, take_back: TakeBack) -> None:
    game.rules.check_seat(take_back.seat)
    if not game.deals[-1].laid_away[take_back.seat]:
        raise IllegalError(f"{game.players[take_back.seat]} has laid nothing away.")


def _check_cut(game: GameState, cut: Cut) -> None:
    _check_cards((cut.starter,), 1, "The starter")
    if game.deals[-1].was_dealt(cut.starter):
        raise IllegalError(f"{cut.starter} was dealt, so it cannot be the starter.")


def _check_turn(game: GameState, seat: int) -> None:
    if type(seat) is not int or seat != game.turn:
        game.rules.check_seat(seat)
        assert game.turn is not None
        raise IllegalError(
            f"It is the turn of {game.players[game.turn]}, not of {game.players[seat]}."
        )


def _check_play(game: GameState, play: Play) -> None:
    _check_turn(game, play.seat)
    deal, card = game.deals[-1], play.card
    if not isinstance(card, Card):
        raise MalformedError(f"A play needs one Card, not {quoted(card)}.")
    if card not in deal.held[play.seat]:
        name = game.players[play.seat]
        if card in deal.laid_away[play.seat]:
            raise IllegalError(f"{card} cannot be played: {name} laid it away.")
        if any(card is laid for _, laid in deal.played):
            raise IllegalError(f"{card} has already been played.")
        raise IllegalError(f"{card} cannot be played: it is not held by {name}, whose turn it is.")
    if deal.count + card.value > MAX_COUNT:
        raise IllegalError(
            f"{card} would make {deal.count + card.value}: the count never passes {MAX_COUNT}."
        )


def _check_go(game: GameState, go: Go) -> None:
    _check_turn(game, go.seat)
    if playable := game.deals[-1].playable(go.seat):
        raise IllegalError(
            f"{game.players[go.seat]} cannot say go: {playable[0]} fits, and whoever can play must."
        )


def _check_claim(game: GameState, claim: Claim) -> None:
    _check_turn(game, claim.seat)
    check_stated(claim, game.rules)


def check_stated(claim: Claim, rules: Rules) -> None:
    points = claim.points
    if points is not None and (type(points) is not int or not 0 <= points <= BEST_HAND):
        raise MalformedError(f"A count is a number from 0 to {BEST_HAND}, not {quoted(points)}.")
    if claim.caller is not None:
        rules.check_seat(claim.caller)
        if rules.side_of(claim.caller) == rules.side_of(claim.seat):
            raise IllegalError("Only an opponent can call muggins.")


_ACTIONS: dict[type, tuple[str, tuple[Phase, ...], Callable[[GameState, Any], None]]] = {
    CutForDeal: ("cut for deal", (Phase.CUT_FOR_DEAL,), _check_cut_for_deal),
    Deal: ("deal", (Phase.DEAL,), _check_deal),
    Discard: ("lay cards away", (Phase.DISCARD,), _check_discard),
    TakeBack: ("take cards back", (Phase.DISCARD, Phase.CUT), _check_take_back),
    Cut: ("cut the starter", (Phase.CUT,), _check_cut),
    Play: ("play a card", (Phase.PLAY,), _check_play),
    Go: ("say go", (Phase.PLAY,), _check_go),
    Claim: ("count", (Phase.CALL, Phase.SHOW), _check_claim),
}
