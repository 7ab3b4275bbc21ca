"""What Quincy says: a word about the last score, and what to do next."""

from collections.abc import Sequence

from cribbage.actions import Due, Event, Phase
from cribbage.count import Count
from cribbage.counting.hands import Hand
from cribbage.counting.miscounts import Miscount, explanations
from cribbage.engine import Game
from cribbage.notation import real_cards
from cribbage.rules import MAX_COUNT
from cribbage.scene.viewer import YOU, Viewer, pronoun
from cribbage.table.settings import QUINCY
from cribbage.table.sitting import Awaited, Sitting
from cribbage.wording import number_word, sentences

Remark = tuple[str, str]
"""Words, and the mood that they are said in."""

_NINETEEN = "No hand makes 19, so players say it for nothing"
_BIG_HAND = 12
_GOOD_HAND = 8
_BIG_PLAY = 4


def likely_miscount(game: Game, due: Due, claim: int | None) -> Miscount | None:
    """What most likely led a person to this total for a hand or crib, if any one slip does."""
    if not claim or due.count.in_play:
        return None
    hand = Hand(game.deals[-1].counted(due), game.deals[-1].starter, due.source == "crib")
    return next(iter(explanations(hand, claim)), None)


def on_score(sitting: Sitting, events: Sequence[Event]) -> Remark:
    event, game = events[0], sitting.game
    person = event.seat in sitting.people

    def one_of(*words: str) -> str:
        return words[len(game.events) % len(words)]

    if event.source == "heels":
        return "A jack! That is two to the dealer.", "surprised"
    if event.count is None:
        return "", "calm"
    total = event.count.total
    due = Due(event.seat, event.source, event.count)
    claim = total if event.claim is None else event.count.meant_by(event.claim)
    if claim != total and not person:
        was_missed = len(events) == 1 and game.rules.has_muggins and claim < total
        return ("That slip went unnoticed." if was_missed else "Oh dear, a miscount."), "sorry"
    if event.claim not in (None, claim):
        if total:
            return f"{_NINETEEN}, and this one comes to {total}.", "sorry"
        return f"{_NINETEEN}, so that is right.", "happy"
    if miscount := likely_miscount(game, due, claim):
        return f"It comes to {total or 'nothing'}, not {claim}. {miscount.reason}", "thinking"
    if claim != total:
        if claim > total:
            return f"Not quite {claim}: it comes to {total or 'nothing'}.", "thinking"
        return f"There was more than {claim}: it comes to {total}.", "sorry"
    if event.count.in_play:
        if not person:
            return "", "happy" if game.players[event.seat] == QUINCY else "calm"
        if total >= _BIG_PLAY:
            return one_of("Oh, well played!", "What a card!"), "surprised"
        return (one_of("Nicely done.", "Well spotted.", "Good one.") if total > 1 else ""), "calm"
    if person and event.claim is not None:
        return one_of("Exactly right.", "Well counted.", "Just so."), "happy"
    if total == 0:
        return "Nothing at all. Players call that nineteen, which no hand can make.", "sorry"
    if total >= _BIG_HAND:
        if person:
            return one_of(f"What a {event.source}!", "Splendid cards!"), "surprised"
        return one_of("The cards were kind there.", "A lucky one, that."), "happy"
    if total >= _GOOD_HAND:
        return one_of(f"A good {event.source}.", "That moves the pegs along."), "happy"
    return one_of("Every point counts.", "A little further along.", "Slow and steady."), "calm"


def on_muggins(count: Count, stated: int, said: int) -> Remark:
    true = count.total
    if true == count.meant_by(stated):
        return "No, that one was right, but it does no harm to check.", "calm"
    if said != true:
        return f"There was a slip, but it comes to {true}, not {count.as_stated(said)}.", "thinking"
    return "Well caught!", "surprised"


def on_result(sitting: Sitting) -> Remark:
    game = sitting.game
    if sitting.is_shared:
        return "Well played, everyone.", "happy"
    side = game.rules.side_of(sitting.people[0])
    if game.winner == side:
        return "Well played! You earned that one.", "happy"
    if game.rules.target - game.scores[side] <= _GOOD_HAND:
        return "So close! Thank you for a fine game.", "sorry"
    return "Thank you for the game. The next one may be yours.", "calm"


def prompt(sitting: Sitting, awaited: Awaited, viewer: Viewer) -> str:
    game = sitting.game
    if awaited.seat is None:
        return _while_nobody_is_asked(sitting, awaited, viewer)
    name, view = game.players[awaited.seat], game.view(awaited.seat)
    match awaited.step:
        case "discard":
            size = game.rules.cards_laid_away
            ask = (
                f"pick {number_word(size)} card{'s' * (size > 1)} for {_crib(game, awaited.seat)}."
            )
        case "cut":
            ask = "cut the deck for the starter."
        case "play":
            ask = "your turn." if view.pile else "your lead."
        case "go":
            ask = f"every card you hold would pass {MAX_COUNT}, so say go."
        case "claim" if game.due and game.due.source == "go":
            ask = "nobody else can play. What do you peg?"
        case "claim" if game.due and game.phase is Phase.SHOW:
            ask = f"what is your {game.due.source} worth, with the starter?"
        case "claim":
            ask = "what does that card peg?"
        case _:
            from cribbage.coach import grade

            ask = f"one moment. {grade(view, real_cards(sitting.offered)).warning}"
    return f"{name}, {ask}" if sitting.is_shared and not pronoun(name) else sentences(ask)


def _while_nobody_is_asked(sitting: Sitting, awaited: Awaited, viewer: Viewer) -> str:
    game = sitting.game
    if awaited.step == "challenge":
        return "Is that right? If not, call muggins."
    if awaited.step == "deal" and game.dealer is not None:
        return (
            f"Shall we play? The lowest card deals first, so {_does(viewer, game.dealer, 'deal')}."
        )
    if awaited.step != "computer" or game.turn is None:
        return ""
    if game.phase is Phase.CUT:
        return f"Happy with that? {_does(viewer, game.turn, 'cut')} next."
    if game.phase is Phase.PLAY:
        name = game.players[game.turn]
        return "Let me see…" if name == QUINCY else f"{name} is thinking…"
    return ""


def _does(viewer: Viewer, seat: int, verb: str) -> str:
    who = viewer.who(seat)
    return {QUINCY: f"I {verb}", YOU.subject: f"you {verb}"}.get(who.subject) or who.does(verb)


def _crib(game: Game, seat: int) -> str:
    dealer = game.deals[-1].dealer
    if dealer == seat:
        return "your crib"
    if game.rules.side_of(dealer) == game.rules.side_of(seat):
        return "your partner’s crib"
    name = game.players[dealer]
    if pronoun(name):  # said to somebody else, for whom it is neither "your" nor "my"
        return "the dealer’s crib"
    return "my crib" if name == QUINCY else f"{name}’s crib"
