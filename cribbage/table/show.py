"""The hand or crib that is being counted."""

from itertools import accumulate, combinations
from typing import Any

from cribbage.actions import Claim, Due, Event
from cribbage.cards import Card, codes
from cribbage.count import Count
from cribbage.counting.hands import Hand
from cribbage.counting.miscounts import Miscount, explanations
from cribbage.engine import Game
from cribbage.engine.claims import stated_points
from cribbage.engine.names import as_stated, called, does, means_nothing, whose
from cribbage.wording import named

Json = dict[str, Any]


def last_counted(game: Game) -> tuple[Due, list[Event]]:
    """The last hand or crib pegged, with its score and any muggins that followed."""
    place = max(n for n, event in enumerate(game.events) if event.source in ("hand", "crib"))
    event = game.events[place]
    assert event.count is not None
    return Due(event.seat, event.source, event.count), game.events[place:]


def cards_of(game: Game, due: Due) -> tuple[Card, ...]:
    deal = game.deals[-1]
    return tuple(sorted(deal.crib if due.source == "crib" else deal.kept(due.seat)))


def title(game: Game, due: Due) -> str:
    return f"{whose(called(game)[due.seat])} {due.source}"


def turned_up(game: Game, due: Due) -> str:
    starter = game.deals[-1].starter
    assert starter is not None
    return f"{title(game, due)}: {named(cards_of(game, due))}, with the {starter.name}."


def stated(due: Due, event: Event) -> int | None:
    """The total that the player meant, if they counted for themselves."""
    return None if event.claim is None else stated_points(due, Claim(due.seat, event.claim))


def verdict(game: Game, due: Due, event: Event) -> str:
    """How a stated total compares with the true one."""
    claim, true = stated(due, event), due.count.total
    if claim is None or event.claim is None:
        return ""
    said = f"{does(called(game)[due.seat], 'count')} {as_stated(event.claim, due.count)}"
    if claim == true:
        return f"{said}, which is right."
    return f"{said}, which is {abs(true - claim)} too {'few' if claim < true else 'many'}."


def likely_miscount(game: Game, due: Due, claim: int | None) -> Miscount | None:
    """What most likely led a person to this total for a hand or crib, if any one slip does."""
    if not claim or due.count.in_play:
        return None
    hand = Hand(cards_of(game, due), game.deals[-1].starter, due.source == "crib")
    return next(iter(explanations(hand, claim)), None)


def missed_items(count: Count, claim: int) -> set[int]:
    """The places of the items that a low claim left out.

    A total does not say which they were, so these are the fewest and latest that make up the
    difference or, if none do, those past the claim.
    """
    points = [item.points for item in count.items]
    if claim >= count.total:
        return set()
    for size in range(1, len(points) + 1):
        for places in combinations(reversed(range(len(points))), size):
            if sum(points[place] for place in places) == count.total - claim:
                return set(places)
    return {place for place, total in enumerate(accumulate(points)) if total > claim}


def uncounted(game: Game, due: Due) -> Json:
    """The cards turned up, with nothing of what they score."""
    return {
        "id": f"{len(game.deals)} {due.seat} {due.source}",
        "title": title(game, due),
        "seat": due.seat,
        "crib": due.source == "crib",
        "cards": codes(cards_of(game, due)),
    }


def counted(game: Game) -> Json:
    due, events = last_counted(game)
    claim = stated(due, events[0])
    missed = set() if claim is None else missed_items(due.count, claim)
    if miscount := likely_miscount(game, due, claim):
        left_out = {(item.kind, frozenset(item.cards)) for item in miscount.missed}
        items = enumerate(due.count.items)
        missed = {n for n, item in items if (item.kind, frozenset(item.cards)) in left_out}
    count: Json = due.count.to_dict()
    notes = [due.count.pattern and f"with a {due.count.pattern}"]
    said = events[0].claim
    if said is not None and (claim != due.count.total or means_nothing(said, due.count)):
        notes.append(f"counted as {as_stated(said, due.count)}")
    # Where the pegs stood, for the page to keep them there until the last line is said.
    before = game.replayed(len(game.actions) - 1).pegs
    return uncounted(game, due) | {
        "items": [item | {"missed": n in missed} for n, item in enumerate(count["items"])],
        "total": due.count.total,
        "note": ", ".join(filter(None, notes)),
        "pegsBefore": before,
    }
