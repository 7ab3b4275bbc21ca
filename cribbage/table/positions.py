"""Where the cards and pegs are, as plain data for a page to draw."""

from collections.abc import Collection
from typing import Any

from cribbage.actions import Phase
from cribbage.cards import codes
from cribbage.engine import Game
from cribbage.engine.names import called, side_name, whose

Json = dict[str, Any]


def position(
    game: Game, front: int = 0, face_up: Collection[int] = (), ended_pile: bool = False
) -> Json:
    """The table as seen from the `front` seat. Only the `face_up` seats' cards are named.

    With `ended_pile`, a count that has just ended is shown before it is turned over.
    """
    rules = game.rules
    order = (front, *rules.seats_after(front)[:-1])
    lanes = [
        {"name": side_name(game, side), "back": back, "front": ahead}
        for side, (back, ahead) in enumerate(game.pegs)
    ]
    return {
        "seats": [_seat(game, seat, front, seat in face_up) for seat in order],
        "lanes": lanes,
        "target": rules.target,
        "skunkLines": rules.skunk_lines,
        **_middle(game, ended_pile),
    }


def _seat(game: Game, seat: int, front: int, face_up: bool) -> Json:
    deal = game.deals[-1] if game.deals else None
    held = sorted(deal.held[seat]) if deal and game.phase is not Phase.DEAL else []
    side = game.rules.side_of(seat)
    return {
        "seat": seat,
        "name": game.players[seat],
        "lane": side,
        "partner": seat != front and side == game.rules.side_of(front),
        "dealer": seat == (deal.dealer if deal else game.dealer),
        "saidGo": bool(deal and seat in deal.said_go and game.winner is None),
        "cards": codes(held) if face_up else [None] * len(held),
    }


def _middle(game: Game, ended_pile: bool) -> Json:
    if not game.deals:
        return {"starter": None, "crib": None, "pile": [], "count": None, "turnedOver": []}
    deal = game.deals[-1]
    pile, earlier = deal.pile, deal.finished_piles
    if ended_pile and earlier and not pile:
        pile, earlier = earlier[-1], earlier[:-1]
    laid_by = {card: seat for seat, card in deal.played}
    return {
        "starter": deal.starter and str(deal.starter),
        "crib": {"label": f"{whose(called(game)[deal.dealer])} crib", "size": len(deal.crib)},
        "pile": [{"card": str(card), "seat": laid_by[card]} for card in pile],
        "count": sum(card.value for card in pile) if deal.starter else None,
        "turnedOver": [codes(cards) for cards in earlier],
    }
