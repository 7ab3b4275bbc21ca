"""The value of a play, one card and one hand at a time, with the real scorer and no arrays."""

from collections import defaultdict

from cribbage.players.habits import fitted_habits, situation
from cribbage.players.holdings import FIRST, holding_of
from cribbage.players.piles import piles
from cribbage.rules import MAX_COUNT
from cribbage.scoring import count_play


def fitting(hand, pile):
    room = MAX_COUNT - sum(card.value for card in pile)
    return sorted({card for card in hand if card.value <= room})


def without(hand, card):
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]


def their_chances(hand, pile, holes):
    habits, state = fitted_habits(), piles().state_of(pile)
    in_hand = habits.in_hand[situation(state, len(hand))][holding_of(hand) - FIRST[len(hand)]]
    odds = {
        card: float((in_hand * habits.on_pile[state])[card.rank - 1])
        for card in fitting(hand, pile)
    }
    odds = {card: odds[card] for card in odds if count_play((*pile, card)).total >= holes} or odds
    return {card: share / sum(odds.values()) for card, share in odds.items()}


class SlowSearch:
    """Cards have no suits. `hands` maps each hand that they may hold to its weight.

    `ending(pegged, their_cards)` values a finished play; `holes` are each side's holes to go.
    """

    def __init__(self, ending, holes=(99, 99), single_count=False):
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
            for card, chance in their_chances(hand, pile, self.holes[1] - pegged[1]).items():
                by_card[card][without(hand, card)] = weight * chance
        value = 0
        for card, left in by_card.items():
            after = pegged[0], pegged[1] + count_play((*pile, card)).total
            value += self.my_turn(mine, left, (*pile, card), (*shown, card), after, last=1)
        if stuck:
            carry_on = self.count_ends if last == 1 else self.my_turn
            value += carry_on(mine, stuck, pile, shown, pegged, last)
        return value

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
