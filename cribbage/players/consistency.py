"""Whether a View could have come from a game. One made by hand often could not."""

from collections import Counter
from numbers import Integral

from cribbage.cards import SUITS, Card, Hand, cards_text
from cribbage.deal import DealState
from cribbage.deduction import Replay, replayed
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


def check_discard(view: View) -> None:
    if len(view.hand) != view.rules.cards_dealt:
        raise IllegalError(
            f"A discard is from {view.rules.cards_dealt} cards, not {len(view.hand)}."
        )


def check_play(view: View) -> None:
    if not view.legal:
        fits = cards_text(fitting(view))
        cause = f"legal is empty. On this seat's turn it would be {fits}"
        raise IllegalError(
            f"There is no card to choose: {cause if fits else 'none can be laid now'}."
        )


def fitting(view: View) -> Hand:
    """The cards held that would not take the count past 31."""
    room = MAX_COUNT - view.count
    return tuple(card for card in view.hand if card.value <= room)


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


def _check_the_play(view: View) -> None:
    """Lays the cards again. In a `Replay` the view's own seat is seat 0."""
    rules = view.rules
    dealer = (view.dealer - view.seat) % rules.seats
    replay = replayed(view.kept, view.laid_away, view.starter, dealer, rules, play=())
    deal = replay.deal
    _hear_goes(view, replay)
    for seat, card in view.played:
        _check_turn(view, replay, seat, new_count=deal.count + card.value > MAX_COUNT)
        replay.lay(card)
        _hear_goes(view, replay)
    pile = _last_pile(deal)
    if view.pile != pile and (view.pile or (deal.pile and deal.playable(0))):
        raise IllegalError(
            f"By played, the pile is {cards_text(pile)}, not {cards_text(view.pile) or 'empty'}."
        )
    if not view.legal:
        return
    _check_turn(view, replay, view.seat, new_count=not view.pile)
    if sorted(view.legal) != sorted(fitting(view)):
        raise IllegalError(
            f"legal is {cards_text(view.legal)}, but at a count of {view.count} "
            f"the cards that fit are {cards_text(fitting(view)) or 'none'}."
        )


def _due(view: View, replay: Replay) -> int | None:
    """Whose turn it is, as the view numbers the seats."""
    return None if replay.turn is None else (replay.turn + view.seat) % view.rules.seats


def _last_pile(deal: DealState) -> Hand:
    """The count under way, or else the one that has just ended."""
    return deal.pile or (deal.finished_piles or [()])[-1]


def _hear_goes(view: View, replay: Replay) -> None:
    for go in view.goes:
        if go.after == len(replay.deal.played):
            count = sum(card.value for card in _last_pile(replay.deal))
            if go.count != count:
                raise IllegalError(f"goes has a go at {go.count}: the count was {count}.")
            if go.seat == _due(view, replay):
                replay.go()


def _check_turn(view: View, replay: Replay, seat: int, new_count: bool) -> None:
    while new_count and replay.deal.pile:  # the goes that end a count need not be given
        replay.go()
    if (due := _due(view, replay)) != seat:
        turn = "the play is over: it is nobody's" if due is None else f"it is seat {due}'s"
        raise IllegalError(
            f"After {len(replay.deal.played)} of the cards in played {turn} turn, not "
            f"seat {seat}'s. Check dealer, the seats in played, and that goes has each go."
        )
