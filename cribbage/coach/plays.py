"""Reasons for a card in the play. Every sentence states something that can be checked."""

from cribbage.cards import Card
from cribbage.coach.choices import Choice, holes_needed
from cribbage.coach.mistakes import Fault
from cribbage.coach.replies import (
    Reply,
    answer_to,
    exposure,
    next_opponent,
    pegged,
    scoring_replies,
)
from cribbage.coach.words import a_rank, scored, sentences
from cribbage.protocol import View
from cribbage.rules import MAX_COUNT
from cribbage.scoring import Count
from cribbage.spoken import listed

_FIFTEEN = 15
_TEN = 10
_LOW_CARD = 4
_VISIBLE = 0.1
_RISKS = {"risky-count": ("fifteen", "thirty-one"), "open-run": ("run",), "risky-pair": ("pair",)}


def praise(view: View, choice: Choice, choices: tuple[Choice, ...]) -> str:
    """What is good about a card."""
    card = choice.cards[0]
    count = pegged(view, card)
    if count.total >= holes_needed(view)[0]:
        return f"It makes {_score(count)}, and wins the game."
    scores = f"It makes {_score(count)}." if count.items else None
    others = [other for other in choices if other.cards[0].rank != card.rank]
    if not others:
        return sentences(scores, _no_choice(view))
    if scores:
        return sentences(scores, _answer_ready(view, card) or _no_reply(view, card))
    reasons = [
        _declined(view, others),
        _no_reply(view, card) or _safe_count(view, card),
        _answer_ready(view, card),
        _avoided(view, choice, others),
    ]
    found = [reason for reason in reasons if reason][:2]
    return sentences(*found) or _keeps_low(view, card, others) or _on_average(choice, others)


def fault(view: View, chosen: Choice, best: Choice) -> Fault:
    """The plainest way in which `chosen` is worse than `best`."""
    card, better = chosen.cards[0], best.cards[0]
    taken, offered = pegged(view, card), pegged(view, better)
    if offered.total > taken.total:
        return Fault(
            "missed-points",
            f"Another of your cards pegs {offered.total} right now.",
            f"It makes {_score(offered)}.",
        )
    if chosen.reply - best.reply >= _VISIBLE and (risk := _risk(view, card, better)):
        kind, threat = risk[0], f"The {card.rank_name} lets {risk[1]}."
        safety = _no_reply(view, better) or _safe_count(view, better)
        return Fault(kind, threat, sentences(threat, safety and _about(better, safety)))
    gain = best.points - chosen.points
    return Fault(
        "planning",
        "Think of your later cards too: another order does better over the rest of the play.",
        sentences(
            _answer_ready(view, better) or _keeps_low(view, better, [chosen]),
            f"Over the rest of the play it does about {gain:.1f} better.",
        ),
    )


def board_reason(view: View, best: Choice, other: Choice) -> str | None:
    """Why `best` wins more often than `other`, though it makes no more points."""
    mine, theirs = holes_needed(view)
    taken = pegged(view, best.cards[0]).total
    if taken >= mine:
        return f"You need only {mine}, and this card pegs {taken}."
    if _losing_cards(view, best, theirs) < _losing_cards(view, other, theirs):
        return f"They need only {theirs}, and fewer cards peg that much after this one."
    if other.reply - best.reply >= _VISIBLE:
        return "Holding them back matters most here, and this card offers them less."
    if taken > pegged(view, other.cards[0]).total:
        return f"Your own holes matter most here, and this card pegs {taken} at once."
    return None


def _losing_cards(view: View, choice: Choice, needed: int) -> int:
    replies = scoring_replies(view, choice.cards[0])
    return sum(reply.unseen for reply in replies if reply.score.total >= needed)


def _score(count: Count) -> str:
    """ "fifteen and a pair for 4"."""
    return f"{listed([scored(item) for item in count.items])} for {count.total}"


def _about(card: Card, sentence: str) -> str:
    """A sentence about "it", with the card named instead."""
    name = f"the {card.rank_name}"
    return (
        name + sentence[2:] if sentence.startswith("It ") else sentence.replace(" it", f" {name}")
    )


def _no_choice(view: View) -> str:
    if len(view.hand) == 1:
        return "It is your last card."
    if len(view.legal) == 1:
        return f"It is your only card that does not pass {MAX_COUNT}."
    return "The cards that you can lay are all of one rank."


def _no_reply(view: View, card: Card) -> str | None:
    if next_opponent(view) is None or view.count + card.value == MAX_COUNT:
        return None
    if scoring_replies(view, card):
        return None
    return "They can hold no card that scores on it."


def _safe_count(view: View, card: Card) -> str | None:
    count = view.count + card.value
    if next_opponent(view) is None:
        return None
    if count + _TEN < _FIFTEEN and not view.pile:
        return "No card can make fifteen from it."
    if count + _TEN < _FIFTEEN:
        return f"It makes the count {count}, too low for any card to reach fifteen."
    if count > _FIFTEEN and count + _TEN < MAX_COUNT:
        return f"It makes the count {count}: past fifteen, and too low for any card to reach 31."
    return None


def _answer_ready(view: View, card: Card) -> str | None:
    """The likeliest scoring reply that this hand can at least match."""
    replies = scoring_replies(view, card)
    for reply in sorted(replies, key=lambda reply: -reply.unseen * reply.score.total):
        answer = answer_to(view, card, reply)
        if answer and answer[1] >= reply.score.total and reply.score.total < holes_needed(view)[1]:
            other = "other " if answer[0].rank == card.rank else ""
            return (
                f"If they peg {reply.score.total} with {a_rank(reply.rank)}, "
                f"your {other}{answer[0].rank_name} pegs {answer[1]} back."
            )
    return None


def _declined(view: View, others: list[Choice]) -> str | None:
    """Why points that are there for the taking are left."""
    card = max((other.cards[0] for other in others), key=lambda card: pegged(view, card).total)
    total = pegged(view, card).total
    if not total:
        return None
    replies = scoring_replies(view, card)
    worst = max(replies, key=lambda reply: reply.score.total, default=None)
    if worst is None or worst.score.total < total:
        return f"The {card.rank_name} would peg {total} now, but leaves you worse placed."
    return (
        f"The {card.rank_name} would peg {total}, "
        f"but then {a_rank(worst.rank)} makes {_score(worst.score)}."
    )


def _avoided(view: View, choice: Choice, others: list[Choice]) -> str | None:
    """The danger in the riskiest of the other cards."""
    riskiest = max(others, key=lambda other: other.reply)
    card = riskiest.cards[0]
    if min(riskiest.reply - choice.reply, choice.points - riskiest.points) < _VISIBLE:
        return None
    risk = None if pegged(view, card).items else _risk(view, card, choice.cards[0])
    return risk and f"The {card.rank_name} would let {risk[1]}."


def _keeps_low(view: View, card: Card, others: list[Choice]) -> str | None:
    lowest = min(view.hand)
    spent = any(other.cards[0].rank == lowest.rank for other in others)
    if lowest.value <= _LOW_CARD and lowest.value < card.value and spent:
        return f"It saves your {lowest.rank_name} for later, when only a low card may fit."
    return None


def _on_average(choice: Choice, others: list[Choice]) -> str:
    lead = choice.points - max(other.points for other in others)
    if lead >= _VISIBLE:
        return f"Over the rest of the play it does about {lead:.1f} better than any other card."
    return "None of your cards pegs now, and this one is as good as any."


def _risk(view: View, card: Card, safer: Card) -> tuple[str, str] | None:
    """The kind of score that `card` offers most beyond `safer`, and the words for it."""
    replies, fewer = scoring_replies(view, card), scoring_replies(view, safer)
    extra = {
        kind: exposure(replies, *scores) - exposure(fewer, *scores)
        for kind, scores in _RISKS.items()
    }
    kind = max(extra, key=extra.__getitem__)
    if extra[kind] <= 0:
        return None
    threats = [reply for reply in replies if exposure([reply], *_RISKS[kind])]
    threat = _threat(card, threats)
    if not view.pile:
        return "risky-lead", threat
    if kind == "risky-pair" and card.rank != view.pile[-1].rank:
        return "planning", threat
    return kind, threat


def _threat(card: Card, replies: list[Reply]) -> str:
    """ "a 6 or a 9 make a run of three for 3", for the replies that make the same score."""
    worst = max(replies, key=lambda reply: (reply.score.total, reply.unseen))
    alike = [reply.rank for reply in replies if _score(reply.score) == _score(worst.score)]
    if len(replies) > 2 and all(reply.rank >= _TEN for reply in replies):
        return f"any 10 or picture card make {worst.score.items[0].kind} for 2"
    named = [f"another {card.rank_name}" if rank == card.rank else a_rank(rank) for rank in alike]
    return f"{listed(named, 'or')} make {_score(worst.score)}"
