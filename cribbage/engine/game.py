"""A game: it applies one action at a time and pegs what the action scores."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy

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
    Source,
    TakeBack,
    settle,
    with_cards,
)
from cribbage.cards import JACK, Card
from cribbage.count import Count, Item
from cribbage.deal import DealState, MadeClaim
from cribbage.engine import legality
from cribbage.engine.state import GameState
from cribbage.rules import HEELS, Rules
from cribbage.scoring import count_hand, count_play, go_point


class Game(GameState):
    """A game of cribbage for any number of seats. Change it only through `apply`.

    `start` joins a game part-way, with a score for each side. Without `first_dealer` the game
    opens with the cut for deal.

    >>> game = Game(first_dealer=1)
    >>> game.apply(Deal(["4H 5C 6D 6S 9C KD", "2C 3D 7H 8S TC QH"]))
    ()
    >>> game.apply(Discard(0, "9C KD"))
    ()
    >>> print(game.position(0))
    4H 5C 6D 6S; pone; laid away 9C KD; score 0-0
    """

    _between_deals: Game | None = None

    def replayed(self, actions: int | None = None, rules: Rules | None = None) -> Game:
        """A new game that has taken this one's first `actions` actions, or all of them."""
        taken = self.actions[:actions]
        dealt = max((n for n, action in enumerate(taken) if isinstance(action, Deal)), default=0)
        game = self._before(dealt) if dealt and not rules else self._afresh(rules or self.rules, 0)
        for action in taken[len(game.actions) :]:
            game.apply(action)
        game.helped = {at: it for at, it in self.helped.items() if at.deal <= len(game.deals)}
        return game

    def _afresh(self, rules: Rules, actions: int) -> Game:
        game = Game(rules, self.players, self.start, self.first_dealer)
        for action in self.actions[:actions]:
            game.apply(action)
        return game

    def _before(self, deal: int) -> Game:
        """A table steps back at every move, so the deals that are over are replayed only once."""
        if not self._between_deals or len(self._between_deals.actions) != deal:
            self._between_deals = self._afresh(self.rules, deal)
        game = copy(self._between_deals)
        vars(game).update({name: copy(it) for name, it in vars(game).items() if type(it) is list})
        game.players = self.players
        return game

    def check(self, action: Action) -> None:
        """Raise the error that `apply` would, changing nothing."""
        legality.check(self, with_cards(action))

    def apply(self, action: Action) -> tuple[Event, ...]:
        """Take one action, and return the scores that it made. An illegal one changes nothing."""
        action = with_cards(action)
        legality.check(self, action)
        events_before = len(self.events)
        match action:
            case Play():
                self._play(action.seat, action.card)
            case Go():
                self._go(action.seat)
            case Claim():
                self._claim(action)
            case Discard():
                self._lay_away(action.seat, tuple(action.cards))
            case TakeBack():
                self._lay_away(action.seat, ())
            case Deal():
                self._deal(action)
            case Cut():
                self._cut(action.starter)
            case CutForDeal():
                self._cut_for_deal(action.cards)
        self.actions.append(action)
        if self.winner is not None:
            self.phase, self.turn, self.due = Phase.OVER, None, None
        return tuple(self.events[events_before:])

    def _award(
        self,
        seat: int,
        source: Source,
        worth: int,
        count: Count | None = None,
        claim: int | None = None,
    ) -> None:
        """Every point is pegged here, and only here does a game end."""
        if self.winner is not None:
            return
        side = self.rules.side_of(seat)
        before = self.scores[side]
        after = min(before + worth, self.rules.target)
        if after != before:
            scores, pegs = list(self.scores), list(self.pegs)
            scores[side], pegs[side] = after, (min(before, after), after)
            self.scores, self.pegs = tuple(scores), tuple(pegs)
        deal = len(self.deals) - 1
        self.events.append(Event(deal, seat, source, after - before, worth, count, claim))
        if after == self.rules.target:
            self.winner = side

    def _cut_for_deal(self, cards: Sequence[Card]) -> None:
        ranks = [card.rank for card in cards]
        if ranks.count(min(ranks)) == 1:
            self.phase = Phase.DEAL
            self.dealer = self.turn = ranks.index(min(ranks))

    def _deal(self, deal: Deal) -> None:
        assert self.dealer is not None
        hands = tuple(map(tuple, deal.hands))
        self.deals.append(
            DealState(self.dealer, hands, deal.from_deck, [()] * len(hands), [*hands])
        )
        self.phase, self.turn = Phase.DISCARD, self.rules.seat_after(self.dealer)
        if len(self.deals) == 1 and self.start is None and self.rules.head_start:
            self._award(self.turn, "head-start", self.rules.head_start)

    def _lay_away(self, seat: int, cards: tuple[Card, ...]) -> None:
        deal = self.deals[-1]
        deal.lay_away(seat, cards)
        self.phase = Phase.DISCARD
        if waiting := self.to_discard:
            self.turn = waiting[0]
        else:
            self.phase, self.turn = Phase.CUT, self.rules.seat_after(deal.dealer)

    def _cut(self, starter: Card) -> None:
        deal = self.deals[-1]
        deal.starter = starter
        self.phase = Phase.PLAY
        if starter.rank == JACK:
            self._award(deal.dealer, "heels", HEELS)

    def _play(self, seat: int, card: Card) -> None:
        deal = self.deals[-1]
        deal.lay(seat, card)
        count = count_play(deal.pile)
        self._next_to_act = deal.next_to_act(seat, self.rules)
        if self.rules.club:
            # Every card is called, even for nothing, or the asking would give the answer away.
            self._await(Phase.CALL, Due(seat, "play", Count(count.items + self._go_point(), True)))
            return
        if count.items:
            self._award(seat, "play", count.total, count)
        self._peg_go_and_move_on()

    def _go(self, seat: int) -> None:
        deal = self.deals[-1]
        deal.say_go(seat)
        self._next_to_act = deal.next_to_act(seat, self.rules)
        if self.rules.club and (go := self._go_point()):
            self._await(Phase.CALL, Due(deal.played[-1][0], "go", Count(go, True)))
        else:
            self._peg_go_and_move_on()

    def _go_point(self) -> tuple[Item, ...]:
        return go_point(self.deals[-1].pile) if self._next_to_act is None else ()

    def _peg_go_and_move_on(self) -> None:
        if self._next_to_act is not None:
            self.turn = self._next_to_act
            return
        if go := self._go_point():
            count = Count(go, True)
            self._award(self.deals[-1].played[-1][0], "go", count.total, count)
        self._move_on_in_play()

    def _move_on_in_play(self) -> None:
        if self.winner is not None:
            return  # the winning card stays on the pile
        deal, seat = self.deals[-1], self._next_to_act
        if seat is None:
            seat = deal.start_next_count(self.rules)
        if seat is not None:
            self.phase, self.turn, self.due = Phase.PLAY, seat, None
            return
        self._still_to_show = [
            Due(seat, "hand", count_hand(deal.kept(seat), deal.starter))
            for seat in self.rules.seats_after(deal.dealer)
        ]
        self._still_to_show.append(
            Due(deal.dealer, "crib", count_hand(deal.crib, deal.starter, True))
        )
        self._move_on_in_show()

    def _move_on_in_show(self) -> None:
        if self._still_to_show:
            self._await(Phase.SHOW, self._still_to_show.pop(0))
        elif self.winner is None:
            self.dealer = self.rules.seat_after(self.deals[-1].dealer)
            self.phase, self.turn, self.due = Phase.DEAL, self.dealer, None

    def _await(self, phase: Phase, due: Due) -> None:
        self.phase, self.turn, self.due = phase, due.seat, due

    def _claim(self, claim: Claim) -> None:
        due, deal = self.due, self.deals[-1]
        assert due is not None
        in_play = self.phase is Phase.CALL
        if claim.points is not None:
            deal.claims.append(MadeClaim(due, claim, deal.pile[-1] if in_play else None))
        if not in_play or due.count.items or claim.points:
            for seat, source, points in settle(due, claim, self.rules, self.scores):
                self._award(seat, source, points, due.count, claim.points)
        if in_play:
            self._move_on_in_play()
        else:
            self._move_on_in_show()
