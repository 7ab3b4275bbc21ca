"""A game in sentences: enough to follow it without seeing the table."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cribbage.actions import (
    Action,
    Claim,
    Cut,
    CutForDeal,
    Deal,
    Discard,
    Due,
    Event,
    Go,
    Phase,
    Play,
)
from cribbage.cards import Card, Hand
from cribbage.engine import Game
from cribbage.scene.felt import Board, Scene, game_scene
from cribbage.scene.viewer import Viewer
from cribbage.wording import listed, named, number_word, sentence

SCORED_FOR = {
    "head-start": "not dealing first",
    "heels": "his heels",
    "hand": "the hand",
    "crib": "the crib",
    "muggins": "muggins",
    "overcount": "the overcount",
    "penalty": "a false claim of game",
}


class Told(NamedTuple):
    """One action: what was done, and then a sentence for each score that it made."""

    said: list[str]
    scored: list[str]
    events: tuple[Event, ...]


@dataclass
class Narrator:
    game: Game
    viewer: Viewer
    cards: Callable[[Iterable[Card]], str] = named
    """How cards are written."""

    def tell(self, action: Action) -> Told:
        """Apply the action to the game, and say what it did."""
        due, count = self.game.due, sum(card.value for card in self.game.pile)
        events = self.game.apply(action)
        said = [self.deed(action, count)]
        if due and not due.count.in_play:
            said = [sentence(due.count.spoken), self._verdict(due, events[0].claim)]
        return Told(list(filter(None, said)), list(map(self.score, events)), events)

    def show(self, action: Action) -> tuple[Told, Scene]:
        """Like `tell`, with the scene that shows it: a discard or a count, where its cards were."""
        game = self.game
        due = game.due if game.phase is Phase.SHOW else None
        before = game_scene(game, self.viewer) if due or isinstance(action, Discard) else None
        told = self.tell(action)
        scene = before or game_scene(game, self.viewer, ended_pile=True)
        sees = self.viewer.sees
        lifted = action.cards if isinstance(action, Discard) and action.seat in sees else ()
        board = Board.of(self.viewer, game.pegs)
        return told, replace(scene, board=board, lifted=lifted, counted=due.count if due else None)

    def score(self, event: Event) -> str:
        who, count = self.viewer.who(event.seat), event.count
        pegs = f"{who.does('peg')} {event.worth or 'nothing'}"
        if event.source == "penalty":
            return f"{who.does('move')} back {-event.worth} for {self.reason(event)}."
        if event.source == "muggins":
            return f"Muggins! {pegs}."
        if count and event.source in ("play", "go") and event.claim not in (None, count.total):
            true = f"{count.total} for {self.reason(event)}" if count.total else "worth nothing"
            return f"{who.does('call')} {event.claim or 'nothing'}, but it is {true}."
        return f"{pegs} for {self.reason(event)}."

    def reason(self, event: Event) -> str:
        """What a score was for: "fifteen and a pair"."""
        if event.source in SCORED_FOR or event.count is None:
            return SCORED_FOR[event.source]
        deal = self.game.deals[event.deal]
        last = None if any(deal.held) else deal.played[-1][1]
        is_go = [item.kind == "go" and item.cards[-1] is not last for item in event.count.items]
        names = ("the go" if go else i.name for i, go in zip(event.count.items, is_go, strict=True))
        return listed([*names] or ["nothing"])

    def standing(self, numbers: Sequence[int] | None = None) -> str:
        """Each side with its score, or with some other number."""
        sides = enumerate(self.game.scores if numbers is None else numbers)
        return ", ".join(f"{self.viewer.side_name(side)} {number}" for side, number in sides)

    def outcome(self) -> str:
        """ "You win by a skunk". Empty until somebody has won."""
        game = self.game
        double = " by a lurch" if game.rules.variant == "five-card" else " by a skunk"
        margin = ("", double, " by a double skunk")[game.rules.lines_missed(min(game.scores))]
        return "" if game.winner is None else self.viewer.side(game.winner).does("win") + margin

    def holding(self, cards: Hand) -> str:
        """The viewer's own cards, if they may be named."""
        may_hear = cards and self.viewer.seat in self.viewer.sees
        holds = self.viewer.who(self.viewer.seat).does("hold")
        return f"{holds} {self.cards(cards)}." if may_hear else ""

    def turned_up(self) -> str:
        """The hand or crib that is waiting to be counted."""
        due, deal = self.game.due, self.game.deals[-1]
        if due is None or due.count.in_play or deal.starter is None:
            return ""
        cards, whose = self.cards(deal.counted(due)), self.viewer.who(due.seat).whose
        return f"{whose} {due.source}: {cards}, with {self.cards([deal.starter])}."

    def _verdict(self, due: Due, claim: int | None) -> str:
        """How a stated total compares with the true one."""
        if claim is None:
            return ""
        short = due.count.total - due.count.meant_by(claim)
        verdict = f"{abs(short)} too {'few' if short > 0 else 'many'}" if short else "right"
        counts = self.viewer.who(due.seat).does("count")
        return f"{counts} {due.count.as_stated(claim)}, which is {verdict}."

    def deed(self, action: Action, count_before: int = 0) -> str:
        """What an action did, once it has been applied."""
        game, who = self.game, self.viewer.who
        match action:
            case CutForDeal(cards):
                cuts = [f"{who(n).does('cut')} {self.cards([c])}." for n, c in enumerate(cards)]
                if game.dealer is None:
                    return " ".join([*cuts, "The lowest are equal, so the cut is made again."])
                return " ".join([*cuts, f"{who(game.dealer).does('deal')} first."])
            case Deal(hands):
                dealer, own = who(game.deals[-1].dealer), self.holding(hands[self.viewer.seat])
                deals = f"Deal {len(game.deals)}. {dealer.does('deal')}. {dealer.whose} crib."
                return f"{deals} {own}".strip()
            case Discard(seat, cards):
                hidden = "a card" if len(cards) == 1 else f"{number_word(len(cards))} cards"
                which = self.cards(cards) if seat in self.viewer.sees else hidden
                return f"{who(seat).does('lay')} away {which}."
            case Cut(starter):
                cutter = who(game.rules.seat_after(game.deals[-1].dealer))
                return f"{cutter.does('cut')}. The starter is {self.cards([starter])}."
            case Play(seat, card):
                count = count_before + card.value
                return f"{who(seat).does('play')} {self.cards([card])}. The count is {count}."
            case Go(seat):
                return f"{who(seat).does('say')} go."
            case Claim():
                return ""
        return f"{who(action.seat).does('take')} back the discard."
