"""Ways to set up games, for tests of every package."""

import random

from cribbage import DECK, Game, Rules
from cribbage.actions import Claim, Cut, Deal, Discard, Go, Phase, Play, TakeBack
from cribbage.engine.shuffling import chance_action
from cribbage.notation import real_cards

EVERY_GAME = [
    Rules(),
    Rules(target=61, skunks=True),
    Rules(muggins=True),
    Rules(club=True),
    Rules("five-card", skunks=True),
    Rules("five-card", club=True),
    Rules("three-player"),
    Rules("three-player", club=True),
    Rules("four-player", muggins=True),
    Rules("four-player", club=True),
]


def few_then_many(few, many):
    """Gives a test its `size`: a small one by default, and a large one among the slow tests."""
    import pytest  # the rest of this file is also run in a browser, which has none

    cases = [pytest.param(few, id="few"), pytest.param(many, id="many", marks=pytest.mark.slow)]
    return pytest.mark.parametrize("size", cases)


def rules_name(rules):
    options = [option for option in ("skunks", "muggins", "club") if getattr(rules, option)]
    return "-".join([rules.variant, str(rules.target), *options])


def at_the_lead(*kept, starter=None, rules=None, start=None):
    """A game in which each seat keeps these cards, seat 0 leads and the last seat has dealt."""
    rules = rules or Rules()
    hands = [real_cards(hand) for hand in kept]
    used = {card for hand in hands for card in hand} | set(real_cards(starter or ""))
    spare = iter([card for card in DECK if card not in used and card.rank != 11])
    laid_away = [tuple(next(spare) for _ in range(rules.cards_laid_away)) for _ in hands]
    game = Game(rules, start=start or (0,) * rules.sides, first_dealer=rules.seats - 1)
    dealt = tuple(hand + extra for hand, extra in zip(hands, laid_away, strict=True))
    game.apply(Deal(dealt, next(spare) if rules.crib_from_deck else None))
    for seat, cards in enumerate(laid_away):
        game.apply(Discard(seat, cards))
    game.apply(Cut(real_cards(starter)[0] if starter else next(spare)))
    return game


def lay(game, cards):
    """Lay these cards in order, with each go that has to be said."""
    for card in real_cards(cards):
        game.apply(Play(game.turn, card))
        while game.phase is Phase.PLAY and not game.view(game.turn).legal:
            game.apply(Go(game.turn))
    return game


def random_action(game, rng, seed):
    """Any legal action, with take-backs and wrong claims among them."""
    if game.phase in (Phase.DISCARD, Phase.CUT) and rng.random() < 0.05:
        done = [seat for seat, cards in enumerate(game.deals[-1].laid_away) if cards]
        if done:
            return TakeBack(rng.choice(done))
    if game.phase is Phase.DISCARD:
        seat = rng.choice(game.to_discard)
        return Discard(seat, tuple(rng.sample(game.view(seat).hand, game.rules.cards_laid_away)))
    if game.phase is Phase.PLAY:
        legal = game.view(game.turn).legal
        return Play(game.turn, rng.choice(legal)) if legal else Go(game.turn)
    if game.due:
        rules, seat, true = game.rules, game.turn, game.due.count.total
        opponents = [s for s in range(rules.seats) if rules.side_of(s) != rules.side_of(seat)]
        points = rng.choice([None, None, true, true, max(true - 2, 0), min(true + 1, 29)])
        return Claim(seat, points, rng.choice([None, *opponents]))
    return chance_action(game, seed)


def random_steps(rules, seed, start=None):
    """One random game, yielded before each action and once it is over."""
    game, rng = Game(rules, start=start), random.Random(seed)
    while game.winner is None:
        yield game
        game.apply(random_action(game, rng, seed))
    yield game


def random_game(rules, seed, start=None):
    *_, game = random_steps(rules, seed, start)
    return game
