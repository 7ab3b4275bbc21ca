"""Games as a table, with a row for each seat in each deal.

A match keeps every game's rows, so a row is a few bytes until the table is asked for.
"""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cribbage.cards import BARE_RANKS, DECK, Card, Hand
from cribbage.engine import Game
from cribbage.errors import MalformedError, quoted
from cribbage.record import PartialGame

if TYPE_CHECKING:
    import pandas as pd

_CARDS = sorted((*DECK, *BARE_RANKS))
_CODES = {card: code for code, card in enumerate(_CARDS)}
_MISSING = 255
_MOST_DEALT, _MOST_LAID_AWAY = 6, 2
_NUMBERS = (
    "pegging",
    "hand",
    "crib",
    "muggins",
    "seat",
    "dealer",
    "score",
    "opponent_score",
    "won",
)
_ROW = np.dtype(
    [(name, "u1") for name in _NUMBERS]
    + [("starter", "u1", 1), ("dealt", "u1", _MOST_DEALT), ("laid_away", "u1", _MOST_LAID_AWAY)]
)
_PLACES = {"heels": 0, "play": 0, "go": 0, "hand": 1, "crib": 2, "muggins": 3, "overcount": 3}
"""Which of a row's numbers each kind of score goes to. A penalty shows only in the next score."""
_WAYS_IN = "read_record(path) gives one, and a match has result.deals()."


class GameRows(NamedTuple):
    number: int
    players: Sequence[str]
    rows: bytes


class _Deal(NamedTuple):
    dealer: int
    scores: Sequence[int]
    dealt: Sequence[Hand]
    laid_away: Sequence[Hand]
    starter: Card | None
    points: Sequence[Sequence[int]]
    """For each seat, the first four of a row's numbers."""


def deals(games: Iterable[Game | PartialGame]) -> "pd.DataFrame":
    """A row for each seat in each deal of these games, finished or not.

    Self-play gives each game once for each side. Those repeats are left out, with a warning.
    """
    if isinstance(games, Game | PartialGame):
        games = [games]
    if isinstance(games, str) or not isinstance(games, Iterable):
        raise MalformedError(f"deals takes Games, not {quoted(games)}. {_WAYS_IN}")
    kept, self_play, repeats = [], set[tuple[str, bytes]](), 0
    for number, game in enumerate(games):
        if not isinstance(game, Game | PartialGame):
            raise MalformedError(f"deals takes Games, and {quoted(game)} is not one. {_WAYS_IN}")
        rows = packed_rows(game)
        if rows and len(set(game.players)) == 1:
            if (game.players[0], rows) in self_play:
                repeats += 1
                continue
            self_play.add((game.players[0], rows))
        kept.append(GameRows(number, game.players, rows))
    if repeats:
        warn_of_repeats(len(kept) + repeats, len(kept), "Each is in the table once.")
    return frame_of(kept)


def repeats_note(games: int, distinct: int) -> str:
    return (
        f"Self-play repeats each game with the seats swapped: "
        f"these {games:,} games hold only {distinct:,} different."
    )


def warn_of_repeats(games: int, distinct: int, outcome: str) -> None:
    """From the line that called the caller."""
    warnings.warn(f"{repeats_note(games, distinct)} {outcome}", stacklevel=3)


def packed_rows(game: Game | PartialGame) -> bytes:
    """They name no player, so two games that went alike have equal rows."""
    rules, rows = game.rules, bytearray()
    for deal in _whole_deals(game) if isinstance(game, Game) else _partial_deals(game):
        starter = _CODES[deal.starter] if deal.starter else _MISSING
        for seat in range(rules.seats):
            side, scores = rules.side_of(seat), deal.scores
            rival = max(*scores[:side], *scores[side + 1 :], 0)
            won = _MISSING if game.winner is None else game.winner == side
            rows.extend(deal.points[seat])
            rows.extend((seat, seat == deal.dealer, scores[side], rival, won, starter))
            rows += _coded(deal.dealt[seat], _MOST_DEALT)
            rows += _coded(deal.laid_away[seat], _MOST_LAID_AWAY)
    return bytes(rows)


def _coded(cards: Hand, room: int) -> bytes:
    return bytes(sorted([_CODES[card] for card in cards])).ljust(room, bytes([_MISSING]))


def _whole_deals(game: Game) -> Iterator[_Deal]:
    rules = game.rules
    points = [[[0, _MISSING, _MISSING, 0] for _ in range(rules.seats)] for _ in game.deals]
    moved = [[0] * rules.sides for _ in game.deals]
    scores = list(game.start or [0] * rules.sides)
    for event in game.events:
        side = rules.side_of(event.seat)
        if event.source == "head-start":  # it is on the board before anyone lays away
            scores[side] += event.points
            continue
        if event.source in _PLACES:
            numbers, place = points[event.deal][event.seat], _PLACES[event.source]
            numbers[place] = event.worth + (0 if numbers[place] == _MISSING else numbers[place])
        moved[event.deal][side] += event.points
    for deal, made, holes in zip(game.deals, points, moved, strict=True):
        yield _Deal(deal.dealer, scores, deal.dealt, deal.laid_away, deal.starter, made)
        scores = [score + more for score, more in zip(scores, holes, strict=True)]


def _partial_deals(game: PartialGame) -> Iterator[_Deal]:
    """Whatever the record leaves open is missing."""
    rules = game.rules
    for deal in game.deals:
        points = [[0, _MISSING, _MISSING, 0] for _ in range(rules.seats)]
        for moment in deal.moments:
            for seat, source, pegged in moment.pegs:
                if source in ("heels", "play", "go"):
                    points[seat][0] += pegged
            # If the sheet alone says that the game ended, a later count may not have been reached.
            if moment.kind in ("hand", "crib") and (moment.pegs or rules.target not in deal.scores):
                totals = deal.totals(moment.seat, moment.kind)
                if len(totals) == 1:
                    points[moment.seat][_PLACES[moment.kind]] = min(totals)
        for seat, numbers in enumerate(points):
            heels_unknown = seat == deal.dealer and not deal.starter
            if heels_unknown or not (deal.play_is_over or deal.was_pegged_out):
                numbers[0] = _MISSING
        dealt = [_if_whole(held.dealt, rules.cards_dealt) for held in deal.holdings]
        laid_away = [_if_whole(held.laid_away, rules.cards_laid_away) for held in deal.holdings]
        yield _Deal(deal.dealer, deal.moments[0].scores, dealt, laid_away, deal.starter, points)


def _if_whole(cards: Hand, size: int) -> Hand:
    return cards if len(cards) == size else ()


def frame_of(games: Sequence[GameRows]) -> "pd.DataFrame":
    import pandas as pd

    rows = np.frombuffer(b"".join(game.rows for game in games), _ROW)
    sizes = np.array([len(game.rows) // _ROW.itemsize for game in games], dtype=np.int64)
    seats = np.array([len(game.players) for game in games], dtype=np.int64)
    which = np.repeat(np.arange(len(games)), sizes)
    names = np.array([name for game in games for name in game.players], dtype=object)
    won, unfinished = rows["won"] == 1, rows["won"] == _MISSING
    pegging = rows["pegging"]
    columns = {
        "game": np.array([game.number for game in games], dtype=np.int64)[which],
        "deal": (np.arange(len(rows)) - (sizes.cumsum() - sizes)[which]) // seats[which],
        "seat": rows["seat"].astype(np.int64),
        "player": names[(seats.cumsum() - seats)[which] + rows["seat"]],
        "dealer": rows["dealer"] == 1,
        **{name: rows[name].astype(np.int64) for name in ("score", "opponent_score")},
        **{name: _texts(rows[name]) for name in ("dealt", "laid_away", "starter")},
        "pegging": _numbers(pegging) if _MISSING in pegging else pegging.astype(np.int64),
        **{name: _numbers(rows[name]) for name in ("hand", "crib")},
        "won": pd.arrays.BooleanArray(won, unfinished) if unfinished.any() else won,
    }
    if rows["muggins"].any():
        columns["muggins"] = rows["muggins"].astype(np.int64)
    return pd.DataFrame(columns, copy=False)


def _numbers(codes: NDArray[np.uint8]) -> NDArray[Any]:
    return np.where(codes == _MISSING, np.nan, codes)


def _texts(codes: NDArray[np.uint8]) -> NDArray[Any]:
    """Each row's cards, like "5H TC JD", or None."""
    spelt = np.full(_MISSING + 1, b"", dtype="S3")
    spelt[: len(_CARDS)] = [f"{card} " for card in _CARDS]
    lines = spelt[codes].view(f"S{3 * codes.shape[1]}").ravel().tolist()
    texts = [line.replace(b"\0", b"")[:-1].decode() or None for line in lines]
    return np.array(texts, dtype=object)
