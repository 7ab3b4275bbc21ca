"""The value of a play, one card and one hand at a time, with the real scorer and no arrays."""

from collections import defaultdict
from functools import cache

import numpy as np

from cribbage.analysis.network import trained
from cribbage.analysis.outlook import usual_cribs
from cribbage.analysis.winning import win_probability
from cribbage.cards import BARE_RANKS, without_suits
from cribbage.players.habits import fitted_habits, situation
from cribbage.players.holdings import FIRST, holding_of
from cribbage.players.piles import piles
from cribbage.players.watching import holes_to_go
from cribbage.rebuild.self_play import Deals, choices_in, like_master
from cribbage.rules import MAX_COUNT
from cribbage.scoring import count_hand, count_play


def fitting(hand, pile):
    room = MAX_COUNT - sum(card.value for card in pile)
    return sorted({card for card in hand if card.value <= room})


def without(hand, card):
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]


def by_habit(hand, pile, *_):
    habits, state = fitted_habits(), piles().state_of(pile)
    in_hand = habits.in_hand[situation(state, len(hand))][holding_of(hand) - FIRST[len(hand)]]
    return in_hand * habits.on_pile[state]


def by_tactics(view):
    """Their odds as self-play works them out, from their own side of the table."""
    seat, (my_holes, their_holes) = int(not view.owns_crib), holes_to_go(view)
    starter, network = BARE_RANKS[view.starter.rank - 1], trained("tactics", seat == 1)
    face_up = SlowFaceUp(view)

    def odds(hand, pile, shown, mine, pegged):
        laid = without_suits(view.kept)
        for card in mine:
            laid = without(laid, card)

        def by_seat(theirs, ours):
            return [theirs, ours][:: -1 if seat else 1]

        held, gone = (
            by_seat(holding_of(a), holding_of(b)) for a, b in ((hand, mine), (shown, laid))
        )
        line = [0, piles().state_of(pile), seat, *held, *gone, *by_seat(pegged[1], pegged[0])]
        show = count_hand((*shown, *hand), starter).total
        holes, shows = np.array([by_seat(their_holes, my_holes)]), np.array([by_seat(show, 0)])
        deals, hurt = Deals(holes, None, None, shows, None, None, None), np.zeros(13)
        for card in fitting(hand, pile) * (len(hand) < 4):
            hurt[card.rank - 1] = face_up.after_their(card, mine, hand, pile, shown, pegged)
        return like_master(choices_in(np.array([line]), deals, seat, network), hurt)[0]

    return odds


class SlowSearch:
    """Cards have no suits. `hands` maps each hand that they may hold to its weight.

    `ending(pegged, their_cards)` values a finished play; `holes` are each side's holes to go.
    """

    def __init__(self, ending, holes=(99, 99), single_count=False, odds=by_habit):
        self.odds = odds
        self.ending, self.holes, self.single_count = ending, holes, single_count

    def after_laying(self, card, mine, hands, pile, shown, pegged=(0, 0)):
        pile = (*pile, card)
        pegged = pegged[0] + count_play(pile).total, pegged[1]
        return self.their_turn(without(mine, card), hands, pile, shown, pegged, last=0)

    def my_turn(self, mine, hands, pile, shown, pegged, last):
        if (result := self.pegged_out(hands, pegged)) is not None:
            return result
        if cards := fitting(mine, pile):
            return max(self.after_laying(card, mine, hands, pile, shown, pegged) for card in cards)
        if last == 0:
            return self.count_ends(mine, hands, pile, shown, pegged, last)
        return self.their_turn(mine, hands, pile, shown, pegged, last)

    def their_turn(self, mine, hands, pile, shown, pegged, last):
        if (result := self.pegged_out(hands, pegged)) is not None:
            return result
        by_card, stuck = defaultdict(dict), {}
        for hand, weight in hands.items():
            if not fitting(hand, pile):
                stuck[hand] = weight
                continue
            for card, chance in self.their_chances(hand, pile, shown, mine, pegged).items():
                by_card[card][without(hand, card)] = weight * chance
        value = 0
        for card, left in by_card.items():
            after = pegged[0], pegged[1] + count_play((*pile, card)).total
            value += self.my_turn(mine, left, (*pile, card), (*shown, card), after, last=1)
        if stuck:
            carry_on = self.count_ends if last == 1 else self.my_turn
            value += carry_on(mine, stuck, pile, shown, pegged, last)
        return value

    def their_chances(self, hand, pile, shown, mine, pegged):
        cards, holes = fitting(hand, pile), self.holes[1] - pegged[1]
        cards = [card for card in cards if count_play((*pile, card)).total >= holes] or cards
        odds = self.odds(hand, pile, shown, mine, pegged) if cards[1:] else np.ones(13)
        shares = [float(odds[card.rank - 1]) for card in cards]
        return {card: share / sum(shares) for card, share in zip(cards, shares, strict=True)}

    def count_ends(self, mine, hands, pile, shown, pegged, last):
        go = 0 < sum(card.value for card in pile) < MAX_COUNT
        pegged = pegged[0] + (go and last == 0), pegged[1] + (go and last == 1)
        if (result := self.pegged_out(hands, pegged)) is not None:
            return result
        if self.single_count or not (mine or any(hands)):
            return sum(w * self.ending(pegged, (*shown, *hand)) for hand, w in hands.items())
        lead = self.their_turn if last == 0 else self.my_turn
        return lead(mine, hands, (), shown, pegged, last)

    def pegged_out(self, hands, pegged):
        if pegged[0] >= self.holes[0]:
            return sum(hands.values())
        return 0 if pegged[1] >= self.holes[1] else None


class SlowFaceUp(SlowSearch):
    """My chance against one known hand, whose holder lays whatever is worst for me."""

    def __init__(self, view):
        super().__init__(self.after_the_play, holes_to_go(view))
        self.dealer, self.starter = view.owns_crib, BARE_RANKS[view.starter.rank - 1]
        self.show = count_hand(without_suits(view.kept), self.starter).total

    def after_their(self, card, mine, hand, pile, shown, pegged):
        after = pegged[0], pegged[1] + count_play((*pile, card)).total
        return self.my_turn(mine, {without(hand, card): 1}, (*pile, card), (*shown, card), after, 1)

    def their_turn(self, mine, hands, pile, shown, pegged, last):
        (hand,) = hands
        if self.pegged_out(hands, pegged) is not None or not (cards := fitting(hand, pile)):
            return super().their_turn(mine, hands, pile, shown, pegged, last)
        return min(self.after_their(card, mine, hand, pile, shown, pegged) for card in cards)

    def after_the_play(self, pegged, their_cards):
        theirs = self.holes[1] - pegged[1] - count_hand(their_cards, self.starter).total
        return with_a_usual_crib(self.holes[0] - pegged[0] - self.show, theirs, self.dealer)


@cache
def with_a_usual_crib(mine, theirs, dealer):
    def chance(me, them):
        if min(me, them) <= 0:  # pone counts first
            return them > 0 if dealer else me <= 0
        return win_probability(121 - me, 121 - them, not dealer)

    cribs = enumerate(usual_cribs(dealer).mean(axis=(0, 1)).tolist())
    return sum(odds * chance(mine - n * dealer, theirs - n * (not dealer)) for n, odds in cribs)
