"""Whether a View could have come from a game. One made by hand often could not."""

from collections import Counter
from numbers import Integral

from cribbage.cards import SUITS, Card, cards_text
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.rules import MAX_COUNT, check_rules
from cribbage.view import SaidGo, View


def check_briefly(view: View) -> None:
    """The commonest slips, in next to no time."""
    if not isinstance(view, View):
        raise MalformedError(f"A player is given a View, like game.view(0), not {quoted(view)}.")
    if len(view.pile) > len(view.played):
        raise IllegalError(
            f"The pile is {cards_text(view.pile)}, but played does not have all those cards. "
            "played lists every (seat, card) of the deal, in order."
        )


def check_view(view: View, part_hand: bool = False) -> None:
    """Raise an error that names the first thing wrong.

    A player can choose among part of a hand, but the coach has to count the whole of it.
    """
    check_briefly(view)
    check_rules(view.rules)
    _check_numbers(view)
    _check_cards(view)
    if view.starter or view.played or view.legal or view.goes:
        _check_sizes(view, part_hand)
        _check_the_play(view)
    elif view.laid_away and len(view.hand) == view.rules.cards_dealt:
        raise IllegalError("laid_away must be empty while the hand has all the cards dealt.")


def _check_number(name: str, number: object, limit: int) -> None:
    if type(number) is not int and (isinstance(number, bool) or not isinstance(number, Integral)):
        raise MalformedError(f"{name} is a whole number, not {quoted(number)}.")
    if not 0 <= int(number) < limit:
        raise IllegalError(f"{name} runs from 0 to {limit - 1} here, not {quoted(number)}.")


def _check_numbers(view: View) -> None:
    rules = view.rules
    _check_number("seat", view.seat, rules.seats)
    _check_number("dealer, the dealer's seat,", view.dealer, rules.seats)
    if len(view.scores) != rules.sides:
        raise IllegalError(f"scores has one for each of {rules.sides} sides, not {view.scores}.")
    for score in view.scores:
        _check_number("A score in a game that is not over", score, rules.target)
    for pair in view.played:
        if type(pair) is not tuple or len(pair) != 2:
            raise MalformedError(f"played is (seat, card) pairs, not {quoted(pair)}.")
        _check_number("A seat in played", pair[0], rules.seats)
    for go in view.goes:
        if not isinstance(go, SaidGo):
            raise MalformedError(f"goes holds SaidGo(seat, count, after), not {quoted(go)}.")
        _check_number("A seat in goes", go.seat, rules.seats)
        _check_number("A go's count", go.count, MAX_COUNT)
        _check_number("A go's after", go.after, len(view.played) + 1)


def _check_cards(view: View) -> None:
    cards = [*view.hand, *view.laid_away, *[card for _, card in view.played]]
    if view.starter is not None:
        cards.append(view.starter)
    for card in (*cards, *view.pile, *view.legal):
        if type(card) is not Card:
            raise MalformedError(f"{quoted(card)} is among Cards: give Cards or text throughout.")
    if len(set(cards)) < len(cards):
        for card, copies in Counter(cards).items():
            if copies > (1 if card.suit else len(SUITS)):
                raise IllegalError(
                    f"{card} is there {copies} times, among hand, laid_away, starter and played."
                )


def _check_sizes(view: View, part_hand: bool) -> None:
    rules = view.rules
    if not (1 if part_hand else rules.hand_size) <= len(view.kept) <= rules.hand_size:
        raise IllegalError(
            f"In the play, hand and the seat's cards in played come to {rules.hand_size}, "
            f"not {len(view.kept)}. For a discard, leave out starter and legal."
        )
    if len(view.laid_away) not in (0, rules.cards_laid_away):
        raise IllegalError(f"laid_away has {len(view.laid_away)}, not {rules.cards_laid_away}.")


class _Replay:
    """The play gone through again, noting what each seat has shown that it cannot hold."""

    def __init__(self, view: View) -> None:
        self.view, self.rules = view, view.rules
        self.left = [view.rules.hand_size] * view.rules.seats
        self.stuck_at = [MAX_COUNT] * view.rules.seats
        """The lowest count at which each seat could not play."""
        self.pile: list[Card] = []
        self.count, self.laid, self.last = 0, 0, view.dealer

    def end_count(self) -> None:
        if self.rules.single_count:
            raise IllegalError("In this game the play ends with its first count.")
        self.stuck_at = [min(count, self.count) for count in self.stuck_at]
        self.pile, self.count = [], 0

    def turn_to(self, seat: int) -> None:
        began = self.laid - len(self.pile)
        for other in self.rules.seats_after(self.last):
            if other == seat:
                return
            if self.left[other] and not any(
                go.seat == other and began < go.after <= self.laid for go in self.view.goes
            ):
                raise IllegalError(
                    f"After {self.laid} of the cards in played it is seat {other}'s turn, not "
                    f"seat {seat}'s. Check dealer, the seats in played, and that goes has each go."
                )

    def hear_goes(self) -> None:
        for go in self.view.goes:
            if go.after == self.laid:
                if go.count != self.count:
                    raise IllegalError(f"goes has a go at {go.count}: the count was {self.count}.")
                self.stuck_at[go.seat] = min(self.stuck_at[go.seat], go.count)

    def check_held(self, seat: int, card: Card) -> None:
        if (count := self.stuck_at[seat]) + card.value <= MAX_COUNT:
            raise IllegalError(f"Seat {seat} did not play at a count of {count}, yet held {card}.")

    def lay(self, seat: int, card: Card) -> None:
        if self.count + card.value > MAX_COUNT:
            self.end_count()
        if not self.left[seat]:
            raise IllegalError(f"played has more than {self.rules.hand_size} for seat {seat}.")
        self.turn_to(seat)
        self.check_held(seat, card)
        self.pile.append(card)
        self.left[seat] -= 1
        self.count, self.laid, self.last = self.count + card.value, self.laid + 1, seat


def _check_the_play(view: View) -> None:
    replay = _Replay(view)
    replay.hear_goes()
    for seat, card in view.played:
        replay.lay(seat, card)
        replay.hear_goes()
    could_go_on = any(replay.count + card.value <= MAX_COUNT for card in view.hand)
    if view.pile != tuple(replay.pile) and (view.pile or could_go_on):
        raise IllegalError(
            f"By played, the pile is {cards_text(replay.pile)}, "
            f"not {cards_text(view.pile) or 'empty'}."
        )
    if not view.legal:
        return
    if replay.pile and not view.pile:
        replay.end_count()
    replay.turn_to(view.seat)
    for card in view.hand:
        replay.check_held(view.seat, card)
    fitting = [card for card in view.hand if replay.count + card.value <= MAX_COUNT]
    if len(view.legal) != len(fitting) or set(view.legal) != set(fitting):
        raise IllegalError(
            f"legal is {cards_text(view.legal)}, but at a count of {replay.count} "
            f"the cards that fit are {cards_text(fitting) or 'none'}."
        )
