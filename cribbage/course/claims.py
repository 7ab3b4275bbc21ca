"""A lesson's prose, with every figure in it worked out by the engine.

`{hand 7H 8C}` becomes "2". `{2 = hand 7H 8C}` is the same, but is refused unless it is true.
`[7H 8C]` becomes "7♥ 8♣", which the page draws as cards.
"""

import re
from collections.abc import Callable
from functools import partial

from cribbage.cards import ANY_TEN, Card, Hand
from cribbage.count import Count
from cribbage.counting.play import pegged
from cribbage.course.layout import Layout
from cribbage.course.staging import total_value
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.notation import one_card, parse_cards, parse_hand, real_cards
from cribbage.rules import HEELS
from cribbage.scene.viewer import EXAMPLE_NAMES as NAMES
from cribbage.scoring import count_hand, score_hand, score_play
from cribbage.support.checks import located
from cribbage.wording import counted, labels, percent

MAX_TEXT = 2000
_SMALLEST_FLUSH = 3
_CHANCE_DRIFT = 8
_LARGEST_HAND = 5
_MARKUP = re.compile(r"\{([^{}]*)\}|\[([^\[\]]*)\]|[{}\[\]]")


def render(text: str, layout: Layout) -> str:
    """The text as the learner reads it. A blank line parts paragraphs."""
    if len(text) > MAX_TEXT:
        raise MalformedError(f"The text is too long for one step: the limit is {MAX_TEXT} letters.")

    def fill(mark: re.Match[str]) -> str:
        with located(quoted(mark[0])):
            if mark[1] is not None:
                return _claim(mark[1], layout)
            if mark[2] is not None:
                return labels(parse_cards(mark[2]))
            raise MalformedError("This bracket has no partner. Write {hand 7H 8C} or [7H 8C].")

    paragraphs = re.split(r"\n\s*\n", _MARKUP.sub(fill, text).strip())
    return "\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)


def _claim(claim: str, layout: Layout) -> str:
    stated, _, question = claim.rpartition("=")
    name, _, subject = " ".join(question.split()).partition(" ")
    if name.lower() not in FIGURES:
        raise MalformedError(f"The figures that can be worked out are {', '.join(FIGURES)}.")
    figure = str(FIGURES[name.lower()](subject, layout))
    if stated.strip() and not _agrees(stated.strip(), figure):
        raise IllegalError(f"The text says {stated.strip()}, but it comes to {figure}.")
    return figure


def _agrees(stated: str, figure: str) -> bool:
    """A chance is an estimate, and a lesson must still open once the estimate is a better one."""
    chances = [re.fullmatch(r"([0-9]{1,3})%", text) for text in (stated, figure)]
    if chances[0] and chances[1]:
        return abs(int(chances[0][1]) - int(chances[1][1])) <= _CHANCE_DRIFT
    return stated == figure


def count_cards(cards: Hand, starter: Card | None, crib: bool = False) -> Count:
    """Like a hand, but early lessons count as few as two cards, which make no flush."""
    size = len(cards) + bool(starter)
    if not cards or size > _LARGEST_HAND:
        raise MalformedError(f"A count takes from 1 to {_LARGEST_HAND} cards, not {size}.")
    items = count_hand(cards, starter, crib).items
    enough = len(cards) >= _SMALLEST_FLUSH
    return Count(tuple(item for item in items if item.kind != "flush" or enough))


def _count(subject: str, layout: Layout, crib: bool = False) -> Count:
    if not subject:
        return count_cards(layout.cards, layout.starter, crib or layout.crib)
    cards, starter = parse_hand(subject, size=len(parse_cards(subject.partition("|")[0])))
    if ANY_TEN in (*cards, starter):
        return score_hand(cards, starter, crib)
    return count_cards(cards, starter, crib)


def _points_of(kind: str, subject: str, layout: Layout) -> int:
    return sum(item.points for item in _count(subject, layout).items if item.kind == kind)


def _numbers(subject: str, wanted: int) -> list[int]:
    if not re.fullmatch(r"[0-9]{1,3}" + r",? [0-9]{1,3}" * (wanted - 1), subject):
        raise MalformedError(f"This figure needs {counted(wanted, 'score')} after it.")
    return [int(number) for number in re.findall(r"\d+", subject)]


def _needs(subject: str, layout: Layout) -> int:
    names = [name.lower() for name in NAMES[: layout.rules.seats]]
    if layout.scores is None or subject.lower() not in names:
        raise MalformedError("This figure needs the step's scores and a name, like {needs you}.")
    side = layout.rules.side_of(names.index(subject.lower()))
    return layout.rules.target - layout.scores[side]


def _chance(dealer: bool, subject: str, layout: Layout) -> str:
    from cribbage.analysis.winning import win_probability

    mine, theirs = _numbers(subject, 2)
    return f"{win_probability(mine, theirs, dealer, layout.rules):.0%}"


def _average(part: str, subject: str, layout: Layout) -> str:
    """What the hand or the crib averages, after laying these cards away from the step's own."""
    from cribbage.analysis.discards import analyze_discard

    if layout.dealer is None:
        raise MalformedError("An average needs the step's cards and dealer.")
    ours = layout.rules.side_of(layout.dealer) == 0
    options = analyze_discard(layout.cards, dealer=ours, rules=layout.rules)
    return f"{getattr(options.option(real_cards(subject)), part):.1f}"


def _holds(subject: str, layout: Layout) -> str:
    if layout.deal is None:
        raise MalformedError("This figure needs the step's hands, and a rank, like {holds 5}.")
    return percent(layout.deal.likely_cards()[one_card(subject).rank - 1])


FIGURES: dict[str, Callable[[str, Layout], object]] = {
    "hand": lambda subject, layout: _count(subject, layout).total,
    "crib": lambda subject, layout: _count(subject, layout, crib=True).total,
    "fifteens": partial(_points_of, "fifteen"),
    "pairs": partial(_points_of, "pair"),
    "runs": partial(_points_of, "run"),
    "flush": partial(_points_of, "flush"),
    "nobs": partial(_points_of, "nobs"),
    "spoken": lambda subject, layout: _count(subject, layout).spoken,
    "sum": lambda subject, layout: total_value(parse_cards(subject) or layout.with_starter),
    "peg": lambda subject, layout: score_play(subject or layout.pile).total,
    "go": lambda subject, layout: pegged([Card("K")], last=True).total,
    "heels": lambda subject, layout: HEELS,
    "head-start": lambda subject, layout: layout.rules.head_start,
    "target": lambda subject, layout: layout.rules.target,
    "needs": _needs,
    "games": lambda subject, layout: layout.rules.games_won(*_numbers(subject, 1)),
    "dealer-wins": partial(_chance, True),
    "pone-wins": partial(_chance, False),
    "holds": _holds,
    "hand-average": partial(_average, "hand"),
    "crib-average": partial(_average, "crib"),
}
