"""Judging a count in the show: a stated total, a tapped combination, or "that's all"."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from cribbage.cards import JACK, Card
from cribbage.count import NINETEEN, Count, Item
from cribbage.counting import reasons
from cribbage.counting.hands import KINDS, Hand, skill_of
from cribbage.counting.miscounts import COMMON, OVERCOUNT, UNDERCOUNT, explanations
from cribbage.counting.reasons import MAY_HAVE_FAILED, SEEMS_HELD, Verdict, named
from cribbage.wording import number_word, sentence


def judge_total(
    hand: Hand,
    stated: int,
    kinds: Collection[str] = KINDS,
    doubts: Mapping[str, float] | None = None,
    topic: Collection[str] = (),
) -> Verdict:
    """Judge a total for the combinations of these kinds. A wrong one is not told the answer.

    Several miscounts may give the same total. The first choice is one to do with the `topic`,
    which holds kinds of combination or skills. After that, `doubts` decides: the chance that
    each skill is weak in this learner.
    """
    count = Count(hand.items(kinds))
    meant = number_meant(stated, count.total)
    if meant == count.total:
        reason = sentence(count.spoken) if count.items else "There is nothing to score here."
        verdict = Verdict(True, reason, credit=dict.fromkeys(hand.stakes(kinds), 1.0))
    elif meant == 0:
        verdict = _nothing_seen(hand, kinds, topic)
    else:
        verdict = _miscounted(hand, meant, kinds, doubts or {}, topic)
    if stated != NINETEEN or count.total == NINETEEN:  # some kinds alone may come to 19
        return verdict
    reason = verdict.reason
    if meant == NINETEEN:
        reason = f"If you meant the number, {reason[0].lower()}{reason[1:]}"
    return replace(verdict, reason=f"{sentence(reasons.NINETEEN_IS_NOTHING)} {reason}")


def number_meant(stated: int, total: int) -> int:
    """Nineteen means nothing, unless the hand is big enough for it to be a miscount."""
    return 0 if stated == NINETEEN and total < NINETEEN / 2 else stated


def judge_tap(
    hand: Hand,
    picked: Sequence[Card],
    found: Sequence[Item] = (),
    kind: str | None = None,
    kinds: Collection[str] = KINDS,
) -> Verdict:
    """Judge some cards that are offered as a combination. Without `kind`, any new one will do."""
    cards = tuple(sorted(picked))
    if not cards:
        return Verdict(False, "Pick the cards first.")
    made = [_made_of(hand, cards, each) for each in ([kind] if kind else kinds)]
    for items in made:
        if new := tuple(item for item in items if item not in found):
            said = Count((*found, *new)).lines[len(found) :]
            return Verdict(True, sentence(", ".join(said)), cards, new)
    if counted := next(filter(None, made), None):
        what = "his nobs" if counted[0].kind == "nobs" else f"that {counted[0].kind}"
        return Verdict(False, f"You have counted {what} already.", cards)
    kind = kind or _likely_meant(hand, cards, kinds)
    if kind == "flush" and hand.false_flush:
        skill = "crib-flush"
        return Verdict(False, sentence(reasons.CRIB_FLUSH), cards, (), skill, {skill: 0.0})
    return Verdict(False, sentence(_why_not(hand, cards, kind)), cards, mistake=OVERCOUNT)


def judge_found(hand: Hand, found: Sequence[Item], kinds: Collection[str] = KINDS) -> Verdict:
    """Judge the claim that `found` is everything."""
    missed = tuple(item for item in hand.items(kinds) if item not in found)
    if not missed:
        return judge_total(hand, Count(hand.items(kinds)).total, kinds)
    credit = dict.fromkeys(hand.stakes(kinds), 1.0)
    has_run = any(item.kind == "run" for item in found)
    failed = [
        "multiple-runs" if item.kind == "run" and has_run else skill_of(item) for item in missed
    ]
    if "runs" in failed:
        credit.pop("multiple-runs", None)  # with no run seen, it was never put to the test
    credit |= dict.fromkeys(failed, 0.0)
    reason = reasons.left_out(missed[0], found, hand)
    return Verdict(False, reason, missed[0].cards, missed, failed[0], credit)


def _nothing_seen(hand: Hand, kinds: Collection[str], topic: Collection[str]) -> Verdict:
    items = hand.items(kinds)
    first = min(items, key=lambda item: item.kind not in topic and skill_of(item) not in topic)
    reason = f"There are points here. To begin with, {reasons.fact(first, hand)}."
    credit = {skill: 0.0 if min(at) > 0 else SEEMS_HELD for skill, at in hand.stakes(kinds).items()}
    return Verdict(False, reason, first.cards, items, skill_of(first), credit)


def _miscounted(
    hand: Hand,
    stated: int,
    kinds: Collection[str],
    doubts: Mapping[str, float],
    topic: Collection[str],
) -> Verdict:
    stakes, gap = hand.stakes(kinds), Count(hand.items(kinds)).total - stated
    fitting = explanations(hand, stated, kinds, topic, doubts)
    if not fitting:
        return _unexplained(hand, stated, kinds)
    first = fitting[0]
    rivals = [each for each in fitting if each.rarity <= first.rarity]
    missed = {skill_of(item) for item in first.missed} if gap < 0 else set()
    credit = {
        skill: MAY_HAVE_FAILED if 0 < min(worths) <= gap or skill in missed else SEEMS_HELD
        for skill, worths in stakes.items()
    }
    suspects = [each.mistake for each in rivals if each.mistake in stakes]
    weights = {skill: 0.1 + doubts.get(skill, 0) for skill in suspects}
    for skill, weight in weights.items():
        credit[skill] = min(MAY_HAVE_FAILED, 1 - weight / sum(weights.values()))
    # A total shows what was missed only when nothing else is worth the same.
    certain = gap > 0 and len(weights) == 1 and first.rarity == COMMON
    items = first.missed if certain else ()
    return Verdict(False, first.reason, first.cards, items, first.mistake, credit)


def _unexplained(hand: Hand, stated: int, kinds: Collection[str]) -> Verdict:
    items, stakes = hand.items(kinds), hand.stakes(kinds)
    total = Count(items).total
    if stated < total:
        reason = f"There is more than that. Look for {reasons.inventory(items)}."
        credit = dict.fromkeys(stakes, min(MAY_HAVE_FAILED, stated / total))
        return Verdict(False, reason, mistake=UNDERCOUNT, credit=credit)
    reason = "That is too many. "
    reason += f"I can find only {reasons.inventory(items)}." if items else "Check each one again."
    near = reasons.near_fifteen(hand) if "fifteen" in kinds and stated - total in (2, 4) else ()
    if near:
        value = sum(card.value for card in near)
        reason += " " + sentence(f"{named(near, hand.all_cards)} come close, but make {value}")
    return Verdict(False, reason, near, (), OVERCOUNT, dict.fromkeys(stakes, MAY_HAVE_FAILED))


def _made_of(hand: Hand, cards: tuple[Card, ...], kind: str) -> tuple[Item, ...]:
    """The combinations of one kind that these cards are, with no card to spare."""
    picked = set(cards)
    if kind == "nobs" and hand.starter and len(cards) == 2:
        picked.discard(hand.starter)
    inside = tuple(item for item in hand.items([kind]) if set(item.cards) <= picked)
    if kind == "fifteen":
        return tuple(item for item in inside if set(item.cards) == picked)
    return inside if {card for item in inside for card in item.cards} == picked else ()


def _likely_meant(hand: Hand, cards: tuple[Card, ...], kinds: Collection[str]) -> str:
    looks_like = {
        "nobs": len(cards) == 1 and cards[0].rank == JACK,
        "flush": len(cards) >= len(hand.cards) and len({card.suit for card in cards}) == 1,
        "run": len(cards) > 2
        and (cards[-1].rank - cards[0].rank <= len(cards) or reasons.turns_the_corner(cards)),
        "pair": len(cards) == 2 and cards[0].value == cards[1].value,
    }
    fitting = [kind for kind in looks_like if looks_like[kind] and kind in kinds]
    return (fitting or [kind for kind in KINDS if kind in kinds])[0]


def _why_not(hand: Hand, cards: tuple[Card, ...], kind: str) -> str:
    names = named(cards, cards)
    if kind == "nobs":
        return _why_not_nobs(hand, cards)
    if kind == "flush":
        return _why_not_flush(hand, cards)
    if kind == "run":
        return _why_not_run(hand, cards)
    if len(cards) == 1:
        return f"one card cannot make a {kind} alone. Pick another to go with it"
    if kind == "fifteen":
        return f"{names} add up to {sum(card.value for card in cards)}, not 15"
    if len(cards) == 2 and cards[0].value == cards[1].value:
        return f"{names} are each worth ten, but a pair needs two cards of one rank"
    return f"a pair is two cards of one rank, and these are {names}"


def _why_not_run(hand: Hand, cards: tuple[Card, ...]) -> str:
    ranks = {card.rank for card in cards}
    if len(cards) < 3:
        return "a run needs at least three cards in a row"
    for run in hand.items(["run"]):
        if set(cards) < set(run.cards):
            return reasons.inside_run(run, hand)
    if reasons.turns_the_corner(cards):
        return reasons.ACE_IS_LOW
    if gaps := set(range(min(ranks), max(ranks))) - ranks:
        return f"{named(cards)} are not in a row: there is no {Card.of(min(gaps)).rank_name}"
    return "a run has one card of each rank, and two of these are alike"


def _why_not_flush(hand: Hand, cards: tuple[Card, ...]) -> str:
    if len({card.suit for card in cards}) > 1:
        return "a flush is all of one suit, and these cards are not"
    if not hand.one_suit:
        return reasons.starter_in_flush(hand)
    size = hand.items(["flush"])[0].points
    return f"the flush is longer than that: pick all {number_word(size)} cards of the suit"


def _why_not_nobs(hand: Hand, cards: tuple[Card, ...]) -> str:
    jacks = [card for card in cards if card.rank == JACK and card in hand.cards]
    if not (hand.starter and hand.starter.suit):
        return "his nobs depends on the starter's suit, and none is given"
    if not jacks and hand.starter in cards and hand.starter.rank == JACK:
        return reasons.STARTER_JACK
    if len(jacks) == 1 and jacks[0].suit != hand.starter.suit:
        return reasons.wrong_jack(jacks[0], hand.starter)
    return "his nobs is one card alone: the jack of the starter's suit"
