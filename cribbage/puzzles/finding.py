"""Finds puzzles among the choices that come up in seeded games."""

from collections.abc import Callable, Iterator

from cribbage.actions import Phase
from cribbage.arena.seating import take_turn
from cribbage.cards import Hand, cards_text
from cribbage.coach import Choice, grade, ranked, reasons
from cribbage.coach.choices import kept
from cribbage.coach.facts import Ledger
from cribbage.coach.plays import Later
from cribbage.engine import Game
from cribbage.players import quincy
from cribbage.players.watching import holes_to_go
from cribbage.position import Position, parse_position
from cribbage.puzzles.collection import HARDEST, Puzzle
from cribbage.puzzles.proving import leads
from cribbage.scoring import count_hand
from cribbage.trainer.decisions import NEAR_THE_END
from cribbage.view import View, is_discard

_LEAST_GAP = {"discard": 0.032, "card": 0.02}
"""In the judge's chance of winning, from the answer to every other move."""
_LEAST_GAP_AT_THE_END = {6: 0.14, 4: 0.1, 3: 0.09, 2: 0.06}
"""By the cards in hand. Games are won or lost outright here, so rollouts show only a wide gap."""
_COMMON = {"starving-crib": 1.3, "planning": 1.25}
"""Themes that would crowd out the rest need a gap so many times as wide."""
_NARROW = 1.4
_WRECKED = 4
"""Nobody is tempted to give up so many points in the hand."""
_RIVALS, _RIVAL_GAP = 3, 1.4
"""Played out are the runner-up, and the next moves while they are nearly as close."""
_ERRORS = 2.0
_MOST_GAMES = {"discard": 120, "card": 180, "ending": 240}


def choices_met(game_number: int) -> Iterator[View]:
    """Steady plays both sides, so that a change in the judge leaves the games as they were."""
    game, players = Game(first_dealer=game_number % 2), [quincy("steady")] * 2
    while game.winner is None:
        if game.phase in (Phase.DISCARD, Phase.PLAY) and game.turn is not None:
            view = game.view(game.turn)
            if is_discard(view) or len({card.rank for card in view.legal}) > 1:
                yield view
        take_turn(game, players, f"puzzles/{game_number}")


def kind_of(view: View) -> str:
    if min(holes_to_go(view)) <= NEAR_THE_END:
        return "ending"
    return "discard" if is_discard(view) else "card"


def other_moves(view: View, answer: Hand) -> list[Choice]:
    """Best first. In the play, two cards of one rank are one move."""
    moves = {_move(view, choice.cards): choice for choice in reversed(ranked(view))}
    del moves[_move(view, answer)]
    return [choice for choice in ranked(view) if choice in moves.values()]


def candidate(view: View) -> Puzzle | None:
    """The puzzle that the judge sees here, if there is one."""
    best, kind = ranked(view)[0], kind_of(view)
    least = _LEAST_GAP_AT_THE_END[len(view.hand)] if kind == "ending" else _LEAST_GAP[kind]
    width = _behind(best, other_moves(view, best.cards)[0]) / least
    if width < 1:
        return None
    lured = {
        lure: cards
        for lure, rule in _RULES_OF_THUMB.items()
        if (cards := rule(view)) and _move(view, cards) != _move(view, best.cards)
    }
    if not lured:
        return None
    lure, tempting = next(iter(lured.items()))
    theme, facts = reasons.fault(view, grade(view, tempting).chosen)
    only_figures = all(isinstance(fact, Ledger | Later) for fact in facts)
    if only_figures or width < _COMMON.get(theme, 1):
        return None
    obstacles = [
        "sharp" in lured,
        {"steady", "sharp"} <= lured.keys(),
        {"greed", "steady"} <= lured.keys(),
        best.points < max(choice.points for choice in ranked(view)),
        width < _NARROW,
    ]
    difficulty = min(1 + sum(obstacles), HARDEST)
    moves = cards_text(sorted(best.cards)), cards_text(sorted(tempting))
    return Puzzle(str(Position.of(view)), kind, theme, difficulty, *moves, lure)


def is_borne_out(puzzle: Puzzle, seed: int) -> bool:
    """Whether rollouts put the answer clearly ahead of its nearest rivals."""
    position = parse_position(puzzle.position)
    best = ranked(position.view())[0]
    others = other_moves(position.view(), best.cards)[:_RIVALS]
    near = _RIVAL_GAP * _behind(best, others[0])
    rivals = [other.cards for other in others if _behind(best, other) <= near]
    most = _MOST_GAMES[puzzle.kind]
    found = leads(position, best.cards, rivals, seed, errors=_ERRORS, most_games=most, give_up=True)
    return all(lead.is_clear(_ERRORS) for lead in found.values())


def _move(view: View, cards: Hand) -> object:
    return frozenset(cards) if is_discard(view) else cards[0].rank


def _behind(best: Choice, other: Choice) -> float:
    assert best.win is not None and other.win is not None
    return best.win - other.win


def _greed(view: View) -> Hand:
    """The most points that can be seen now. Of equals, the best, so that none is a straw man."""

    def in_sight(choice: Choice) -> int:
        return count_hand(kept(view, choice), None).total if is_discard(view) else choice.now

    return max(ranked(view), key=in_sight).cards


def _steady(view: View) -> Hand:
    """Steady's card, or the hand with the best average: again the best of equals."""
    if is_discard(view):
        return max(ranked(view), key=lambda choice: round(choice.hand, 6)).cards
    return (quincy("steady").play(view),)


def _caution(view: View) -> Hand:
    """The best discard that gives their crib no five, pair or fifteen, unless it wrecks a hand."""
    if not is_discard(view) or view.owns_crib:
        return ()
    for choice in ranked(view):
        has_five = any(card.rank == 5 for card in choice.cards)
        if not has_five and not count_hand(choice.cards, None, crib=True).total:
            return choice.cards if ranked(view)[0].hand - choice.hand < _WRECKED else ()
    return ()


def _sharp(view: View) -> Hand:
    sharp = quincy("sharp")
    return sharp.discard(view) if is_discard(view) else (sharp.play(view),)


_RULES_OF_THUMB: dict[str, Callable[[View], Hand]] = {
    "greed": _greed,
    "steady": _steady,
    "caution": _caution,
    "sharp": _sharp,
}
"""The first that goes wrong gives the tempting move."""
