"""Views for the tests of the players: taken from games, or written out."""

from functools import cache

from cribbage.arena import play_game
from cribbage.notation import parse_cards
from cribbage.players import quincy
from cribbage.rules import MAX_COUNT, STANDARD, Rules
from cribbage.view import View


class Spy:
    """Plays as a level does, and keeps every view that it is shown."""

    def __init__(self, level="gentle"):
        self.player, self.discards, self.plays = quincy(level), [], []

    def discard(self, view):
        self.discards.append(view)
        return self.player.discard(view)

    def play(self, view):
        self.plays.append(view)
        return self.player.play(view)


@cache
def watched(variant="six-card", games=2, start=None):
    spy, rules = Spy(), Rules(variant)
    for seed in range(games):
        play_game([spy] * rules.seats, seed, rules, start=start)
    return spy


def with_a_choice(views):
    return [view for view in views if len({card.rank for card in view.legal}) > 1]


def discarding(cards, dealer, scores=(0, 0), rules=STANDARD):
    return View(0, 0 if dealer else 1, scores, rules, parse_cards(cards))


def playing(hand, pile="", laid_away="8C 9C", starter="2C", scores=(0, 0)):
    """Seat 0's turn in the first count of a six-card deal, after cards laid in strict turn."""
    hand, pile = parse_cards(hand), parse_cards(pile) if pile else ()
    played = tuple(((len(pile) - place) % 2, card) for place, card in enumerate(pile))
    room = MAX_COUNT - sum(card.value for card in pile)
    legal = tuple(card for card in hand if card.value <= room)
    dealer = 1 - len(pile) % 2
    known = parse_cards(laid_away), parse_cards(starter)[0]
    return View(0, dealer, scores, STANDARD, hand, *known, pile, played, legal)
