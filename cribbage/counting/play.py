"""Judging what a card is said to peg in the play."""

from collections.abc import Sequence

from cribbage.cards import Card
from cribbage.count import Count, Item
from cribbage.counting import reasons
from cribbage.counting.miscounts import OVERCOUNT
from cribbage.counting.reasons import MAY_HAVE_FAILED, SEEMS_HELD, Verdict, named
from cribbage.rules import MAX_COUNT
from cribbage.scoring import count_play
from cribbage.wording import number_word, sentence


def pegged(pile: Sequence[Card], last: bool = False) -> Count:
    """What the top card pegs. `last` means that nobody can play after it."""
    items = count_play(pile).items
    if last and not any(item.kind == "thirty-one" for item in items):
        items += (Item("go", (pile[-1],), 1),)
    return Count(items, in_play=True)


def peg_skill(item: Item) -> str:
    return {"pair": "peg-pairs", "run": "peg-runs"}.get(item.kind, "peg-totals")


def lookalike(pile: Sequence[Card]) -> tuple[str, str] | None:
    """The skill, and the reason, when the top card seems to make a pair or run but does not."""
    *before, top = pile
    if not before or any(item.kind in ("pair", "run") for item in count_play(pile).items):
        return None
    if reasons.turns_the_corner(pile[-3:]):
        return "peg-runs", reasons.ACE_IS_LOW
    ranks = {card.rank for card in pile}
    if any({low, low + 1, low + 2} <= ranks for low in range(top.rank - 2, top.rank + 1)):
        last_three = named(pile[-3:])
        return "peg-runs", f"a run must be the last cards laid, and the last three are {last_three}"
    if before[-1].value == top.value:
        return "peg-pairs", f"{named(pile[-2:])} are each worth ten, but a pair is two of one rank"
    if any(card.rank == top.rank for card in before):
        return "peg-pairs", f"another card came between the {top.rank_name}s, so they are no pair"
    return None


def judge_pegging(pile: Sequence[Card], stated: int, last: bool = False) -> Verdict:
    count = pegged(pile, last)
    running = sum(card.value for card in pile)
    trap = lookalike(pile)
    skills = [*map(peg_skill, count.items), *(trap[:1] if trap else ())] or ["peg-totals"]
    facts = ", and ".join(_fact(item, running) for item in count.items)
    nothing = f"the count is {running}, and " + (trap[1] if trap else "nothing scores")
    if stated == count.total:
        return Verdict(True, sentence(facts or nothing), credit=dict.fromkeys(skills, 1.0))
    credit = dict.fromkeys(skills, SEEMS_HELD)
    if stated < count.total:
        gap = count.total - stated
        exact = [item for item in count.items if item.points == gap]
        item = exact[-1] if exact else max(count.items, key=lambda item: item.points)
        reason = sentence(f"there is more: {_fact(item, running) if len(exact) == 1 else facts}")
        missed = (item,) if len(exact) == 1 else () if stated else count.items
        if not missed:
            credit = dict.fromkeys(skills, MAY_HAVE_FAILED)
        failed = dict.fromkeys(map(peg_skill, missed or [item]), 0.0)
        return Verdict(False, reason, item.cards, missed, peg_skill(item), credit | failed)
    if running == MAX_COUNT and stated == count.total + 1:
        trap = "peg-totals", "31 pegs 2, and no point for the go is added to it"
    if trap:
        reason = f"That is too many: {trap[1]}."
        return Verdict(False, reason, mistake=trap[0], credit=credit | {trap[0]: 0.0})
    reason = "That is too many. " + sentence(f"{facts}, and that is all" if facts else nothing)
    return Verdict(False, reason, mistake=OVERCOUNT, credit=dict.fromkeys(skills, 0.0))


def _fact(item: Item, running: int) -> str:
    size = number_word(len(item.cards))
    match item.kind:
        case "pair":
            return f"{size} {item.cards[0].rank_name}s in a row are {item.name}, for {item.points}"
        case "run":
            in_order = "-".join(Card.of(card.rank).label for card in sorted(item.cards))
            return f"the last {size} cards make the run {in_order}, for {item.points}"
        case "go":
            return "the last card takes 1 for the go"
    return f"the count is exactly {running}, for 2"
