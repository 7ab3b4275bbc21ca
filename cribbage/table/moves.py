"""What each move does to a sitting.

Computer players and the coach are imported on first use: they need NumPy, and the table is on
the screen before anyone has to think.
"""

import random
import secrets
from collections.abc import Sequence
from dataclasses import replace

from cribbage.actions import Action, Claim, Discard, Phase, Play, TakeBack
from cribbage.cards import Card, cards_text, codes
from cribbage.engine import Game
from cribbage.engine.shuffling import chance_action
from cribbage.errors import CribbageError, IllegalError
from cribbage.notation import real_cards
from cribbage.storage.games import OWN_PLAYER
from cribbage.table.settings import Arguments, TableSettings
from cribbage.table.sitting import Sitting
from cribbage.view import Player

CHANGEABLE_RULES = ("muggins", "skunks", "club", "scoring")


def new_sitting(
    asked: Arguments,
    settings: TableSettings,
    last: Sitting | None = None,
    seating: tuple[tuple[str, ...], tuple[int, ...]] | None = None,
) -> Sitting:
    """A new game or, after `last`, the next of its match or another try. The cut is made."""
    names, people = seating or settings.seating(asked.computers)
    names = ("Master", "Hazel") if asked.watch else names
    seed = secrets.randbits(128) if asked.seed is None else asked.seed
    if last and (last.match_goes_on or asked.position):
        seed = random.Random(f"{last.seed}/next").getrandbits(128)
    if asked.position:
        from cribbage.analysis_board.hidden import fitted_game

        game = fitted_game(asked.position.changed(rules=settings.rules), seed, names)
    else:
        game = Game(settings.rules, names)
    sitting = Sitting(game, seed, list(people), settings.best_of)
    if last and last.match_goes_on:
        sitting.games_before = last.games
    moves = Moves(sitting, settings)
    if game.phase is Phase.DEAL:  # a position between deals, with no cut to show
        moves.draw()
    while game.phase is Phase.CUT_FOR_DEAL:
        moves.draw()
    return sitting


class Moves:
    """The caller has checked that a move is the one awaited. The engine checks the rest."""

    def __init__(
        self,
        sitting: Sitting,
        settings: TableSettings,
        opponent: Player | None = None,
        stand_ins: Sequence[int] = (),
    ) -> None:
        """`stand_ins` are people's seats that a computer player has taken over."""
        self._opponent, self._stand_ins = opponent, stand_ins
        self._sitting = sitting
        self._game = sitting.game
        self._settings = settings
        self._level = settings.level if opponent is None else OWN_PLAYER
        self._begun = False

    def draw(self) -> None:
        """Deal, or cut."""
        if self._game.phase is Phase.DEAL:
            self._sitting.warned = []
        self.apply(chance_action(self._game, self._sitting.seed))

    def choose(self, seat: int, cards: Sequence[Card]) -> None:
        """A person lays cards away or plays one, unless the coach has something to say first."""
        if self.coach_objects(seat, cards):
            self._begin()
            self._sitting.pause, self._sitting.offered = "coach", codes(cards)
        else:
            self.apply(self._choice(seat, cards))

    def coach_objects(self, seat: int, cards: Sequence[Card]) -> bool:
        """It does so once for each costly move."""
        self._game.check(self._choice(seat, cards))
        move = f"{len(self._game.deals[-1].played)} {self._game.phase} {cards_text(sorted(cards))}"
        if not self._settings.coach or move in self._sitting.warned:
            return False
        from cribbage.coach import grade

        if costly := grade(self._game.view(seat), cards).costly:
            self._sitting.warned.append(move)
            self._sitting.note_help(seat, tuple(cards))
        return costly

    def answer_coach(self, seat: int, take_back: bool) -> None:
        self._sitting.pause = None
        if take_back:
            self._begin()
            self._sitting.take_backs += 1
            self._sitting.note = "taken-back"
        else:
            self.apply(self._choice(seat, real_cards(self._sitting.offered)))

    def undo(self, seat: int) -> None:
        move = f"0 {Phase.DISCARD} {cards_text(sorted(self._game.deals[-1].laid_away[seat]))}"
        self._sitting.take_backs += move in self._sitting.warned
        self.apply(TakeBack(seat))

    def claim(self, seat: int, points: int) -> None:
        self.apply(Claim(seat, points, self._game.rules.seat_after(seat)))

    def say_count(self, points: int) -> None:
        """Every count waits to be challenged, right or wrong, or the waiting would tell."""
        assert self._game.due is not None
        self._game.check(Claim(self._game.due.seat, points))
        self._begin()
        self._sitting.pause, self._sitting.stated = "challenge", points

    def call_muggins(self, caller: int, points: int) -> None:
        """A person names the true total of another's count, or fails to."""
        sitting, due = self._sitting, self._game.due
        assert due is not None
        if caller not in sitting.rivals():
            raise IllegalError("Only a person on another side can call muggins.")
        self._game.check(Claim(due.seat, points))
        right = points == due.count.total != due.count.meant_by(sitting.stated)
        self._settle_challenge(caller if right else None)
        sitting.called = points

    def move_on(self) -> None:
        """Leave whatever is on display, and take the next step that needs nobody's choice."""
        sitting, game = self._sitting, self._game
        if sitting.pause == "challenge":
            self._settle_challenge(None)
            return
        paused, sitting.pause = sitting.pause, None
        self._begin()
        step = sitting.awaited(self._settings).step
        if step == "deal":
            self.draw()
        elif paused == "pile" and game.phase is Phase.PLAY:
            sitting.note = "new-count"
        elif step == "computer":
            self._move_for_computer()

    def computers_discard(self) -> None:
        for seat in self._sitting.computers_to_discard:
            self._choose_for(seat)

    def adopt_rules(self) -> None:
        """Take up each changed rule under which the game so far would have gone just the same."""
        for option in CHANGEABLE_RULES:
            game, wanted = self._sitting.game, getattr(self._settings.rules, option)
            if game.winner is not None or wanted == getattr(game.rules, option):
                continue
            try:
                other = game.replayed(rules=replace(game.rules, **{option: wanted}))
            except CribbageError:
                continue
            if (other.events, other.due, other.phase) == (game.events, game.due, game.phase):
                self._sitting.game = self._game = other

    def _choice(self, seat: int, cards: Sequence[Card]) -> Discard | Play:
        if self._game.phase is Phase.DISCARD:
            return Discard(seat, tuple(cards))
        if len(cards) != 1:
            raise IllegalError("Play one card at a time.")
        return Play(seat, cards[0])

    def _move_for_computer(self) -> None:
        game = self._game
        assert game.turn is not None
        if game.phase is Phase.DISCARD:
            self.computers_discard()
        elif game.phase is Phase.CUT:
            self.draw()
        elif game.due:
            self._count_for(game.turn)
        else:
            self._choose_for(game.turn)

    def _choose_for(self, seat: int) -> None:
        from cribbage.arena import next_action
        from cribbage.players import quincy

        level = self._level
        player = quincy(level, self._sitting.seed) if self._opponent is None else self._opponent
        if seat in self._stand_ins:  # so that the person is not rated on it
            self._sitting.note_help(seat)
        action = next_action(self._game, seat, player)
        if level not in self._sitting.levels:
            self._sitting.levels.append(level)
        self.apply(action)

    def _count_for(self, seat: int) -> None:
        from cribbage.players.levels import SLIPS, stated_total

        sitting, game, level = self._sitting, self._game, self._level
        if not (game.rules.club and level in SLIPS) or seat in self._stand_ins:
            self.apply(Claim(seat))
            return
        assert game.due is not None
        moment = 100 * len(game.deals) + len(game.deals[-1].claims)
        sitting.stated = stated_total(level, game.due.count, sitting.seed, moment)
        if sitting.rivals():
            self.say_count(sitting.stated)
        else:
            self._settle_challenge(game.rules.seat_after(seat))

    def _settle_challenge(self, caller: int | None) -> None:
        assert self._game.due is not None
        self._sitting.pause = None
        self.apply(Claim(self._game.due.seat, self._sitting.stated, caller))

    def _begin(self) -> None:
        """What the page says of a move starts here."""
        sitting = self._sitting
        if not self._begun:
            sitting.taken, sitting.laid, sitting.note, sitting.called = 0, [], None, None
            sitting.moves += 1
        self._begun = True

    def apply(self, action: Action) -> None:
        sitting, game, was = self._sitting, self._game, self._game.phase
        piles = len(game.deals[-1].finished_piles) if game.deals else 0
        self._begin()
        game.apply(action)
        if isinstance(action, Discard | TakeBack):
            sitting.laid.append(action.seat)
        else:
            sitting.taken += 1
        if was is Phase.SHOW:
            sitting.pause = "counted"
        elif was in (Phase.PLAY, Phase.CALL) and (
            game.winner is not None or len(game.deals[-1].finished_piles) > piles
        ):
            sitting.pause = "pile"
        if game.phase is Phase.CALL and game.turn is not None and game.turn not in sitting.people:
            self._count_for(game.turn)
