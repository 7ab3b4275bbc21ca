"""A moment in a deal, reached by playing it on the engine, so that it is always a legal one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cribbage.actions import Action, Cut, Deal, Discard, Phase, Play
from cribbage.cards import DECK, JACK, Card, Hand
from cribbage.engine import Game
from cribbage.errors import IllegalError
from cribbage.position import Position
from cribbage.record.replay import implied_action
from cribbage.rules import CRIB_SIZE, Rules
from cribbage.scene import Board, Narrator, Row, Scene, Stock, Viewer, game_scene
from cribbage.scene.viewer import EXAMPLE_NAMES as NAMES
from cribbage.wording import labels, sentences

YOU = 0
YOUR_HAND = "Your hand"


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

    def seen(self) -> Position:
        """What the learner knows, which has none of the stand-ins."""
        position = self.game().position(YOU)
        return position.changed(laid_away=(), starter=self.starter, scores=self.scores)

    def likely_cards(self) -> list[float]:
        """By rank, the chance that the next seat still holds one."""
        from cribbage.analysis_board.reading import likely_cards  # brings NumPy

        return [float(chance) for chance in likely_cards(self.seen())]

    @property
    def viewer(self) -> Viewer:
        return Viewer(rules=self.rules)

    @property
    def who_dealt(self) -> str:
        return f"{NAMES[self.dealer]} dealt"

    def scene(self, game: Game | None = None, ended_pile: bool = False) -> Scene:
        """This moment or, given the `game` that has gone on from it, a later one."""
        if game or not self.at_show:
            scene = game_scene(game or self.game(), self.viewer, ended_pile)
            # To pick out what the last card scored would hint at the next.
            return self._given(replace(scene, pile=scene.pile and replace(scene.pile, scored=())))
        who = self.viewer.who
        rows = [Row(f"{who(seat).whose} hand", hand) for seat, hand in enumerate(self.hands)]
        rows += [Row(f"{who(self.dealer).whose} crib", self.crib, crib=True)] * bool(self.crib)
        stock, board = Stock(self.starter, "", 0), Board.of(self.viewer, self.game().pegs)
        return self._given(Scene(rows=tuple(rows), stock=stock, board=board, note=self.who_dealt))

    def tell(self, game: Game, action: Action) -> tuple[str, Scene]:
        """Take the action and any go that must follow it, and say what happened."""
        narrator = Narrator(game, self.viewer, labels)
        (said, scored, _), scene = narrator.show(action)
        lines = scored if scene.counted is not None else said + scored
        while game.phase is not Phase.SHOW and (forced := implied_action(game)):
            (said, scored, _), scene = narrator.show(forced)
            lines += said + scored
        won = narrator.outcome() and f"That reaches {self.rules.target}. {narrator.outcome()}."
        return sentences(*lines, won), self._given(scene)

    def _given(self, scene: Scene) -> Scene:
        """Without the stand-ins for what the lesson left out."""
        stock, board = scene.stock if self.starter else None, scene.board if self.scores else None
        return replace(scene, stock=stock, board=board)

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


def total_value(cards: Sequence[Card]) -> int:
    return sum(card.value for card in cards)
