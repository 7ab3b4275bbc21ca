"""The review page: which game or list is open, and what may be done there."""

import base64
import binascii
from collections.abc import Callable
from typing import Any

from cribbage.engine import Game
from cribbage.engine.names import as_object, called, pronoun, side_name
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.record import parse_record, record_text
from cribbage.reviewing import summary
from cribbage.reviewing.fairness import FAIRNESS
from cribbage.reviewing.habits import fairness_panel, leaks_panel
from cribbage.reviewing.headline import headline, losing_move
from cribbage.reviewing.leaks import LEAKS
from cribbage.reviewing.report import review
from cribbage.reviewing.steps import Scenes, steps
from cribbage.reviewing.studies import ALL_GAMES, catch_up, findings
from cribbage.storage import Profile
from cribbage.storage.library import Entry, Library
from cribbage.support.fields import optional, required

Json = dict[str, Any]

PAGE_SIZE = 10
SPANS = (20, 100, ALL_GAMES)
"""How many of the latest games the leaks and the odds may cover."""
_STUDIES = {"leaks": (LEAKS, leaks_panel), "fairness": (FAIRNESS, fairness_panel)}
_TABS = ("games", *_STUDIES)
_SECONDS_AT_A_TIME = 0.5


class Desk:
    """`stage` gives the scenes of a game from a seat. It belongs to the table, a layer above."""

    def __init__(self, profile: Profile, stage: Callable[[Game, int], Scenes]) -> None:
        self._profile, self._shelf, self._stage = profile, Library(profile), stage
        self._tab, self._page = "games", 0
        self._spans = {"leaks": SPANS[0], "fairness": ALL_GAMES}
        self._entry: Entry | None = None
        self._shown: Json = {}
        self._openings = 0

    def open(self, game: str | Game, seat: int | None = None, action: int = 0) -> None:
        """Review a game, given by its id or as itself, starting at one of its actions."""
        entry = Entry("", record_text(game)) if isinstance(game, Game) else self._shelf.get(game)
        self._show(entry, seat, action)

    def start_again(self) -> None:
        """Close a saved game, which may be gone."""
        if self._entry and self._entry.is_kept:
            self._entry, self._shown = None, {}

    def snapshot(self) -> Json:
        if self._entry:
            entry = self._entry
            kept = {"id": entry.id, "added": entry.added, "kept": entry.is_kept}
            own = entry.seat if entry.is_own else None
            return {"screen": "game", **self._shown, **kept, "own": own}
        if self._tab == "games":
            return {"screen": "games", **self._list()}
        study, panel = _STUDIES[self._tab]
        span = self._spans[self._tab]
        found = findings(self._profile, study, span)
        return {"screen": self._tab, "span": span, "spans": SPANS, **panel(found)}

    def act(self, action: Json) -> None:
        match action.get("type"):
            case "open":
                self.open(required(action, "id", str), action=optional(action, "at", int) or 0)
            case "close":
                self._entry = None
            case "tab" if action.get("tab") in _TABS:
                self._entry, self._tab = None, action["tab"]
            case "page":
                self._page = max(0, required(action, "page", int))
            case "span" if self._tab in _STUDIES and required(action, "games", int) in SPANS:
                self._spans[self._tab] = action["games"]
            case "catch-up" if self._tab in _STUDIES:
                study, _ = _STUDIES[self._tab]
                catch_up(self._profile, study, self._spans[self._tab], _SECONDS_AT_A_TIME)
            case "add":
                self._add(action)
            case "seat" if self._entry:
                self._show(self._entry, required(action, "seat", int), optional(action, "at", int))
            case "own" if self._entry and self._entry.is_kept:
                seat = self._shown["seat"] if required(action, "own", bool) else None
                self._shelf.set_seat(self._entry.id, seat)
                self._entry = self._shelf.get(self._entry.id)
            case "remove":
                self._shelf.remove(required(action, "id", str))
                self._entry = None
            case other:
                raise MalformedError(f"The review page cannot do {quoted(other)} just now.")

    def export(self) -> Json:
        if self._entry is None:
            raise IllegalError("Open a game to export its record.")
        return {
            "name": f"cribbage-{self._entry.id[-8:] or 'game'}.toml",
            "text": self._entry.record,
        }

    def _add(self, action: Json) -> None:
        content: str | bytes | None = optional(action, "text", str)
        if content is None:
            try:
                content = base64.b64decode(required(action, "base64", str), validate=True)
            except (binascii.Error, ValueError) as error:
                raise MalformedError("The file did not arrive whole. Try again.") from error
        game = parse_record(content)
        _check_begun(game)
        self._show(self._shelf.add(game), None, 0)

    def _show(self, entry: Entry, seat: int | None, action: int | None) -> None:
        game = entry.game()
        _check_begun(game)
        seat = entry.seat if seat is None else seat
        game.rules.check_seat(seat)
        report = review(game, seat)
        moments = steps(report, self._stage(report.game, seat))
        self._openings += 1
        self._entry = entry
        self._shown = {
            "opening": self._openings,
            "start": sum(step["action"] < (action or 0) for step in moments[:-1]),
            "seat": seat,
            "players": game.players,
            "title": summary.outcome(game, seat),
            "about": _about(entry, game),
            "date": entry.date,
            "playedAs": _played_as(game.players[seat]),
            "verdict": headline(report),
            "unit": "chance" if losing_move(report) else "points",
            "accuracy": summary.accuracy(report),
            "note": None if report.win else summary.POINTS_ONLY,
            "points": [line._asdict() for line in summary.points_lines(report)],
            "chance": [line._asdict() for line in summary.chance_lines(report)],
            "luck": [line._asdict() for line in summary.luck_lines(report)],
            "steps": moments,
        }

    def _list(self) -> Json:
        total = len(self._shelf)
        pages = max(1, -(-total // PAGE_SIZE))
        self._page = min(self._page, pages - 1)
        return {
            "total": total,
            "page": self._page,
            "pages": pages,
            "games": list(map(_listed, self._shelf.newest(PAGE_SIZE, self._page * PAGE_SIZE))),
            "samples": list(map(_listed, self._shelf.samples())),
        }


def _check_begun(game: Game) -> None:
    if not game.deals:
        raise IllegalError("This game has no deal yet, so there is nothing to review.")


def _played_as(name: str) -> str:
    return "I played this game" if pronoun(name) else f"I played as {name}"


def _about(entry: Entry, game: Game) -> str:
    rules = game.rules
    side = rules.side_of(entry.seat)
    rivals = [
        as_object(name) for seat, name in enumerate(called(game)) if rules.side_of(seat) != side
    ]
    kind = f"{rules.variant.capitalize()} to {rules.target}"
    if entry.level in (None, "shared"):
        return f"{kind} · {' v '.join(side_name(game, s) for s in range(rules.sides))}"
    return f"{kind} · against {' and '.join(rivals)} ({entry.level})"


def _listed(entry: Entry) -> Json:
    listed = {"id": entry.id, "date": entry.date, "added": entry.added, "own": entry.is_own}
    try:
        game = entry.game()
    except (IllegalError, MalformedError) as error:
        return {**listed, "title": "A damaged record", "about": str(error), "won": None}
    seat = entry.seat
    won = None if game.winner is None else game.winner == game.rules.side_of(seat)
    return {
        **listed,
        "title": summary.outcome(game, seat),
        "about": _about(entry, game),
        "won": won,
    }
