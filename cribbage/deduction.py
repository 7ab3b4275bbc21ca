"""Who laid each card of the play, worked out from one seat's own cards and the rules."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from cribbage.cards import Card, Hand, cards_text
from cribbage.deal import DealState
from cribbage.errors import IllegalError
from cribbage.notation import GO, check_deck
from cribbage.rules import CRIB_SIZE, MAX_COUNT, Rules

_HIDDEN = Card("A")
"""Stands for each card that another seat holds, because an ace fits whenever any card would."""
_TEN = 10


def find(card: Card, cards: Iterable[Card]) -> Card | None:
    """The one of `cards` that this could be, where either may lack its suit."""
    alike = (each for each in cards if each.rank == card.rank)
    return next((each for each in alike if each is card or not (each.suit and card.suit)), None)


class Replay:
    """The play as seat 0 sees it. A pass by another seat is written, or else deduced."""

    def __init__(self, deal: DealState, rules: Rules) -> None:
        self.deal, self._rules = deal, rules
        self.turn: int | None = rules.seat_after(deal.dealer)
        self.written: list[Card | str] = []
        self._stuck_at = [MAX_COUNT] * rules.seats
        """The lowest count at which each seat could not play."""
        self._known = [*deal.dealt[0], *deal.laid_away[0], *filter(None, [deal.starter])]
        check_deck(self._known)

    def go(self) -> None:
        """A go that nobody is due to say, just after a count has ended, is only its point."""
        if self.turn is not None and (self.deal.pile or not self.deal.played):
            self._pass(self.turn)

    def lay(self, card: Card) -> None:
        deal = self.deal
        if self.written[-1:] == [GO] and not deal.pile and not self._said_go_last():
            self.written.pop()  # the card that follows shows that the count had ended
        while (seat := self.turn) is not None and not self._lays(seat, card):
            self._pass(seat, card)
        if seat is None:
            raise IllegalError(f"{card} cannot be laid: the play is over by then.")
        if seat:
            self._check_held(seat, card)
            self._known.append(card)
            check_deck(self._known)
            deal.held[seat] = (card, *deal.held[seat][1:])
        laid = find(card, deal.held[seat]) or card
        deal.lay(seat, laid)
        self.written.append(laid)
        self._move_on(deal.next_to_act(seat, self._rules))

    def could_be_either(self, card: Card) -> bool:
        """Whether seat 0 could be laying this card, after a go that was not written."""
        may_pass = self.turn and self.deal.count + _TEN > MAX_COUNT
        return bool(may_pass and find(card, self.deal.playable(0)))

    def shown(self, given: Iterable[Hand]) -> tuple[Hand, ...]:
        """The hands turned up, checked against the play. The first may be known from it."""
        deal, rules, shown = self.deal, self._rules, [tuple(sorted(hand)) for hand in given]
        order = rules.seats_after(deal.dealer)
        if shown and (self.turn is not None or len(shown) > rules.seats + 1):
            raise IllegalError("Each hand and the crib are shown once, after the play.")
        seen = [[card for who, card in deal.played if who == seat] for seat in order]
        seen[order.index(0)] = list(deal.dealt[0])
        if self.turn is None and not shown and not rules.single_count:
            return (tuple(sorted(seen[0])),)
        for place, hand in enumerate(shown):
            size, known = rules.hand_size, [*seen, deal.laid_away[0]][place]
            new = list(hand)
            for card in known:
                with suppress(ValueError):
                    new.remove(find(card, new) or card)
            size = CRIB_SIZE if place == rules.seats else size
            if len(hand) != size or len(new) != size - len(known):
                with_known = f", with {cards_text(known)}" if known else ""
                raise IllegalError(f"{cards_text(hand)} is shown for {size} cards{with_known}.")
            self._known += new
            check_deck(self._known)
        return tuple(shown)

    def _said_go_last(self) -> bool:
        """Whether the last go written is one that the engine would ask for."""
        return self.written.count(GO) == len(self.deal.goes)

    def _lays(self, seat: int, card: Card) -> bool:
        if self.deal.count + card.value > MAX_COUNT:
            return False
        if seat == 0:
            return find(card, self.deal.held[0]) is not None
        return not (card.suit and card in self.deal.held[0])

    def _pass(self, seat: int, before: Card | None = None) -> None:
        deal = self.deal
        if fits := deal.playable(0) if seat == 0 else deal.count + _TEN <= MAX_COUNT:
            whose = "your" if seat == 0 else "another player’s"
            instead = f"{before} cannot be laid" if before else "Nobody can say go"
            any_card = "any card" if fits is True else f"your {fits[0]}"
            raise IllegalError(
                f"{instead} at a count of {deal.count}: it is {whose} turn, and {any_card} fits."
            )
        self._stuck_at[seat] = min(self._stuck_at[seat], deal.count)
        if seat == deal.played[-1][0]:  # who is never asked to say go
            self.written += [] if before else [GO]
            self._move_on(None)
        else:
            deal.say_go(seat)
            self.written.append(GO)
            self._move_on(deal.next_to_act(seat, self._rules))

    def _move_on(self, seat: int | None) -> None:
        self.turn = self.deal.start_next_count(self._rules) if seat is None else seat

    def _check_held(self, seat: int, card: Card) -> None:
        if (count := self._stuck_at[seat]) + card.value <= MAX_COUNT:
            raise IllegalError(f"Whoever laid {card} did not play at {count}, where it would fit.")


def replayed(
    kept: Hand,
    laid_away: Hand,
    starter: Card | None,
    dealer: int,
    rules: Rules,
    play: Sequence[Card | str],
    settled: int = 0,
) -> Replay:
    """A rank that either side could have laid is the other's, unless that proves impossible.

    The first `settled` of the play are not in doubt.
    """
    hands = (kept, *[(_HIDDEN,) * rules.hand_size] * (rules.seats - 1))
    away = [laid_away, *[()] * (rules.seats - 1)]
    deal = DealState(dealer, hands, None, away, list(hands), starter)
    replay, doubtful = Replay(deal, rules), []
    try:
        for place, card in enumerate(play):
            if not isinstance(card, Card):
                replay.go()
                continue
            doubtful += [place] * (place >= settled and replay.could_be_either(card))
            replay.lay(card)
    except IllegalError:
        for place in reversed(doubtful):
            with suppress(IllegalError):
                with_go = [*play[:place], GO, *play[place:]]
                return replayed(kept, laid_away, starter, dealer, rules, with_go, place + 1)
        raise
    return replay
