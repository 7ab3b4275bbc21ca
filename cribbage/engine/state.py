"""How a game stands, and what each seat may know of it."""

from collections.abc import Sequence

from cribbage.actions import Action, Due, Event, Helped, Moment, Phase
from cribbage.cards import Card
from cribbage.deal import DealState
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.position import Position
from cribbage.rules import STANDARD, Rules, check_rules
from cribbage.support import checks
from cribbage.view import View

MAX_NAME = 100


class GameState:
    """The part of `Game` that is only read."""

    def __init__(
        self,
        rules: Rules = STANDARD,
        players: Sequence[str] | None = None,
        start: Sequence[int] | None = None,
        first_dealer: int | None = None,
    ) -> None:
        check_rules(rules)
        self.rules = rules
        self.players = _checked_players(checks.plain(players), rules)
        self.start = _checked_start(checks.plain(start), rules)
        first_dealer = checks.plain(first_dealer)
        if first_dealer is not None:
            rules.check_seat(first_dealer)
        self.first_dealer = first_dealer
        """As given. None when the players cut for it."""
        self.dealer = first_dealer
        """Who deals the current deal or, between deals, the next."""
        self.phase = Phase.CUT_FOR_DEAL if first_dealer is None else Phase.DEAL
        self.turn = first_dealer
        """The seat that the game waits for. Discards may come in any order."""
        self.due: Due | None = None
        self.scores = self.start or (0,) * rules.sides
        self.pegs = tuple((score, score) for score in self.scores)
        """The (back, front) pegs of each side."""
        self.winner: int | None = None
        self.deals: list[DealState] = []
        self.actions: list[Action] = []
        self.events: list[Event] = []
        self.helped: Helped = {}
        self._next_to_act: int | None = None
        self._still_to_show: list[Due] = []

    def __repr__(self) -> str:
        scores = "–".join(map(str, self.scores))
        return f"<Game of {self.rules.variant}: {', '.join(self.players)}, {scores}, {self.phase}>"

    @property
    def games_won(self) -> int:
        """1, or 2 or 4 for a skunk outside a tournament. 0 until there is a winner."""
        return 0 if self.winner is None else self.rules.games_won(min(self.scores))

    @property
    def game_points(self) -> tuple[int, ...]:
        """For each side: 2 for a win, 3 for a skunk, and 0 for a loss or until the end."""
        return self.rules.game_points(self.scores)

    @property
    def pile(self) -> tuple[Card, ...]:
        return self.deals[-1].pile if self.deals else ()

    @property
    def to_discard(self) -> tuple[int, ...]:
        """The seats that have yet to lay away, in turn order."""
        if self.phase is not Phase.DISCARD:
            return ()
        deal = self.deals[-1]
        return tuple([s for s in self.rules.seats_after(deal.dealer) if not deal.laid_away[s]])

    def moment(self, seat: int) -> Moment:
        """What this seat is being asked for or, while a count is due, whoever has to state it."""
        deal, laid = len(self.deals), len(self.deals[-1].played)
        if self.phase is Phase.DISCARD:
            return Moment(deal, seat, "discard")
        if self.due is None:
            return Moment(deal, seat, "play" if self.deals[-1].playable(seat) else "call", laid)
        if self.phase is Phase.CALL:
            return Moment(deal, self.due.seat, "call", laid)
        return Moment(deal, self.due.seat, self.due.source)

    def view(self, seat: int) -> View:
        """All that this seat may know."""
        if type(seat) is not int:
            seat = checks.plain(seat)
        self.rules.check_seat(seat)
        playing = self.phase is Phase.PLAY
        if not playing and (self.phase is Phase.DEAL or not self.deals):
            return View(seat, self.dealer or 0, self.scores, self.rules, ())
        deal = self.deals[-1]
        legal = deal.playable(seat) if playing and seat == self.turn else ()
        return deal.view(seat, self.scores, self.rules, legal)

    def position(self, seat: int) -> Position:
        """Where the game stands, as this seat knows it."""
        view = self.view(seat)
        if self.phase is Phase.CUT_FOR_DEAL:
            return Position(scores=Position.of(view).scores, rules=self.rules)
        if self.phase not in (Phase.SHOW, Phase.OVER):
            return Position.of(view)
        this_deal = (event for event in self.events if event.deal == len(self.deals) - 1)
        counted = sum(event.source in ("hand", "crib") for event in this_deal)
        return Position.of(view, self.deals[-1].shown(self.rules)[: counted + bool(self.due)])


def _checked_players(players: Sequence[str] | None, rules: Rules) -> tuple[str, ...]:
    if players is None:
        return tuple(f"Player {seat + 1}" for seat in range(rules.seats))
    if not isinstance(players, list | tuple) or not all(isinstance(p, str) for p in players):
        raise MalformedError(
            f'players is a list of names, like ["You", "Quincy"], not {quoted(players)}.'
        )
    if len(players) != rules.seats:
        raise IllegalError(f"A {rules.variant} game has {rules.seats} players, not {len(players)}.")
    if any(len(name) > MAX_NAME for name in players):
        raise MalformedError(f"A player's name is too long: the limit is {MAX_NAME} letters.")
    return tuple(players)


def _checked_start(start: Sequence[int] | None, rules: Rules) -> tuple[int, ...] | None:
    if start is None:
        return None
    if not isinstance(start, list | tuple) or any(type(score) is not int for score in start):
        raise MalformedError(f"start is a list of scores, like [40, 52], not {quoted(start)}.")
    if len(start) != rules.sides:
        raise IllegalError(f"start needs {rules.sides} scores, one a side, not {len(start)}.")
    for score in start:
        if not 0 <= score < rules.target:
            raise IllegalError(
                f"A game to {rules.target} cannot start at {quoted(score)}: "
                f"start takes scores from 0 to {rules.target - 1}."
            )
    return tuple(start)
