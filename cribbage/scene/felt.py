"""What lies on the felt. A scene holds only the cards that its viewer may see."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cribbage.actions import Phase
from cribbage.cards import Card, Hand
from cribbage.count import Count
from cribbage.engine import Game
from cribbage.position import Position
from cribbage.rules import CRIB_SIZE
from cribbage.scene.viewer import Viewer
from cribbage.scoring import count_play

Laid = tuple[Card | None, ...]
"""None lies face down."""


class Seat(NamedTuple):
    number: int
    name: str
    lane: int
    cards: Laid
    dealer: bool
    said_go: bool
    role: str
    """A word under the name, such as "Partner"."""
    acting: bool = False


class Stock(NamedTuple):
    """The deck and the crib."""

    starter: Card | None
    crib_label: str
    crib_size: int


@dataclass(frozen=True)
class Pile:
    cards: Hand
    count: int | None
    """None where it is the question."""
    laid_by: tuple[int, ...] = ()
    scored: Hand = ()
    """The cards that make what the last one pegged."""
    earlier: tuple[Hand, ...] = ()


class Row(NamedTuple):
    """Cards spread in the middle, as a hand is for the show."""

    label: str
    cards: Laid
    starter: Card | None = None
    crib: bool = False
    captions: tuple[str, ...] = ()
    """A word under each card, the starter's last."""


class Lane(NamedTuple):
    name: str
    back: int
    front: int


class Board(NamedTuple):
    lanes: list[Lane]
    target: int
    skunk_lines: tuple[int, ...]

    @staticmethod
    def of(viewer: Viewer, pegs: Sequence[int | tuple[int, int]]) -> "Board":
        """For each side, its (back, front) pegs or just its score."""
        pairs = [(each, each) if isinstance(each, int) else each for each in pegs]
        lanes = [Lane(viewer.side_name(side), *pair) for side, pair in enumerate(pairs)]
        return Board(lanes, viewer.rules.target, viewer.rules.skunk_lines)


@dataclass(frozen=True)
class Scene:
    seats: tuple[Seat, ...] = ()
    """In turn order, from the viewer's. That one's cards are the `hand`."""
    hand: Laid = ()
    stock: Stock | None = None
    pile: Pile | None = None
    rows: tuple[Row, ...] = ()
    board: Board | None = None
    lifted: Hand = ()
    marked: Hand = ()
    counted: Count | None = None
    """The lines of a count, under the rows."""
    note: str = ""


def scene_of(position: Position, viewer: Viewer, ended_pile: bool = False) -> Scene:
    """With `ended_pile`, a count that has just ended is shown before it is turned over."""
    view, rules = position.view(), position.rules
    order = (viewer.seat, *rules.seats_after(viewer.seat)[:-1])
    *earlier, pile = position.piles
    if earlier and not pile and (ended_pile or position.phase is Phase.OVER):
        pile = earlier.pop()
    showing = bool(position.shown) and not ended_pile
    laid_by = [place for place, _ in view.played]
    began = len(laid_by) - len(pile)
    passed = {go.seat for go in view.goes if go.after > began and view.pile}

    def seat(place: int) -> Seat:
        held = 0 if showing or not place else len(position.hand) - laid_by.count(place)
        number, lane = order[place], rules.side_of(order[place])
        is_dealer = position.dealer is not None and place == view.dealer
        role = "Partner" if place and lane == rules.side_of(viewer.seat) else ""
        name, said_go = viewer.players[number], place in passed and position.turn is not None
        return Seat(number, name, lane, (None,) * held, is_dealer, said_go, role)

    scores, side = position.scores, rules.side_of(viewer.seat)
    board = Board.of(viewer, scores[-side:] + scores[:-side]) if scores else None
    scene = Scene(tuple(map(seat, range(rules.seats))), board=board)
    if not position.hand:
        return replace(scene, stock=Stock(None, "", 0))
    crib_label = f"{viewer.who(order[view.dealer]).whose} crib"
    if showing:
        is_crib = len(position.shown) > rules.seats
        owner = (*rules.seats_after(view.dealer), view.dealer)[len(position.shown) - 1]
        label = crib_label if is_crib else f"{viewer.who(order[owner]).whose} hand"
        row = Row(label, position.shown[-1], position.starter, is_crib)
        return replace(scene, rows=(row,), stock=Stock(None, crib_label, CRIB_SIZE * (not is_crib)))
    stock = Stock(position.starter, crib_label, CRIB_SIZE * (position.phase is not Phase.DISCARD))
    hand = view.hand if viewer.seat in viewer.sees else (None,) * len(view.hand)
    if position.phase in (Phase.DISCARD, Phase.CUT):
        return replace(scene, hand=hand, stock=stock)
    scored = tuple(card for item in count_play(pile).items for card in item.cards) if pile else ()
    layers = tuple(order[place] for place in laid_by[began:])
    laid = Pile(pile, sum(card.value for card in pile), layers, scored, tuple(earlier))
    return replace(scene, hand=hand, stock=stock, pile=laid)


def game_scene(game: Game, viewer: Viewer, ended_pile: bool = False) -> Scene:
    """The viewer's position, with what it leaves out: back pegs, who has laid away, open hands."""
    calling = game.phase is Phase.CALL
    scene = scene_of(game.position(viewer.seat), viewer, ended_pile or calling)
    scene = replace(scene, board=Board.of(viewer, game.pegs))
    if scene.rows or scene.stock is None or not scene.stock.crib_label:
        return scene
    deal, (front, *others) = game.deals[-1], scene.seats

    def holding(seat: Seat) -> Seat:
        held = sorted(deal.held[seat.number])
        return seat._replace(cards=tuple(c if seat.number in viewer.sees else None for c in held))

    stock = scene.stock._replace(crib_size=len(deal.crib))
    # What a card scored is for its player to call.
    pile = replace(scene.pile, scored=()) if scene.pile and calling else scene.pile
    return replace(scene, seats=(front, *map(holding, others)), stock=stock, pile=pile)
