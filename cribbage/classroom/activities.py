"""The live activities: what each asks, which answers it takes, and its exact solution."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from cribbage.cards import DECK, Card, cards_text, codes
from cribbage.classroom.live import ASKING, REVEALED, Activity, Live
from cribbage.count import NINETEEN, Count
from cribbage.counting.hands import Hand
from cribbage.counting.show import judge_total
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.notation import parse_hand, real_cards
from cribbage.rules import STANDARD
from cribbage.scene import Row
from cribbage.scoring import BEST_HAND, count_hand
from cribbage.support.checks import Json
from cribbage.view import View

BATCHES = (1, 10, 100)
"""How many hands a pupil may deal at once in the experiment."""

_WORTH_COUNTING = 6


@dataclass
class Shown:
    """An activity on the projector, or on one pupil's page. Its JSON is as the kind stored it."""

    id: str
    kind: str
    question: Json
    stage: str
    solution: Json | None
    answered: int = 0
    votes: dict[str, int] | None = None
    pooled: list[int] | None = None
    gap: float | None = None
    answer: str | None = None
    right: bool | None = None
    remark: str = ""
    last_hand: tuple[Row, Count] | None = None
    batches: tuple[int, ...] = BATCHES


class Kind:
    title: str

    def pose(self, typed: str, dealer: bool) -> Json:
        """The question, from any cards that the teacher typed. Pupils see all of it."""
        return {}

    def read_answer(self, activity: Activity, given: int | list[str]) -> str:
        if not isinstance(given, int) or not 0 <= given <= BEST_HAND:
            raise IllegalError(f"A hand scores from 0 to {BEST_HAND}.")
        return str(given)

    def solve(self, question: Json) -> Json:
        """The exact answer. `right` lists the answers that agree with it, the best first."""
        raise NotImplementedError

    def remark(self, activity: Activity, solution: Json, answer: str) -> str:
        """What to tell the pupil who gave this answer."""
        raise NotImplementedError


class Counting(Kind):
    title = "Count the hand"

    def pose(self, typed: str, dealer: bool) -> Json:
        if typed:
            hand, starter = parse_hand(typed)
            if starter is None:
                raise MalformedError("Put the starter after a bar, like 4H 5C 6D 6S | JC.")
            cards = real_cards([*hand, starter])
        else:
            hands = iter(lambda: _dealt(STANDARD.hand_size + 1), None)
            cards = next(five for five in hands if _score(five) >= _WORTH_COUNTING)
        return {"cards": codes(sorted(cards[:-1])), "starter": str(cards[-1])}

    def solve(self, question: Json) -> Json:
        count = _hand(question).count
        right = [count.total] if count.total else [0, NINETEEN]
        return {"right": list(map(str, right)), "count": count.to_dict()}

    def remark(self, activity: Activity, solution: Json, answer: str) -> str:
        return judge_total(_hand(activity.question), int(answer)).reason


class Discarding(Kind):
    title = "Which two cards?"

    def pose(self, typed: str, dealer: bool) -> Json:
        cards = real_cards(typed) if typed else _dealt(STANDARD.cards_dealt)
        if len(cards) != STANDARD.cards_dealt:
            raise MalformedError(f"Give six cards, not {len(cards)}, like 5H 5C 6D 7S JC KD.")
        return {"cards": codes(sorted(cards)), "dealer": dealer}

    def read_answer(self, activity: Activity, given: int | list[str]) -> str:
        picked = given if isinstance(given, list) else []
        chosen = [code for code in activity.question["cards"] if code in picked]
        if not len(chosen) == len(picked) == STANDARD.cards_laid_away:
            raise IllegalError("Pick two of the six cards.")
        return " ".join(chosen)

    def solve(self, question: Json) -> Json:
        """By the coach at the start of a game, so that the table would say the same."""
        from cribbage.coach import grade, ranked  # NumPy, for the teacher alone

        dealer = 0 if question["dealer"] else 1
        view = View(0, dealer, (0, 0), STANDARD, real_cards(question["cards"]))
        grades = {cards_text(sorted(each.cards)): grade(view, each.cards) for each in ranked(view)}
        options = [
            {name: getattr(graded.chosen, name) for name in ("hand", "crib", "pegging", "win")}
            | {"answer": answer, "net": graded.chosen.points, "reason": graded.reason}
            for answer, graded in grades.items()
        ]
        return {"right": [each for each in grades if grades[each].too_close], "options": options}

    def remark(self, activity: Activity, solution: Json, answer: str) -> str:
        return next(str(each["reason"]) for each in solution["options"] if each["answer"] == answer)


class Experiment(Kind):
    """Pupils predict the commonest score, then deal hands into one histogram."""

    title = "What does a hand score?"

    def read_answer(self, activity: Activity, given: int | list[str]) -> str:
        if activity.stage != ASKING:
            raise IllegalError("Predictions closed when the dealing began.")
        return super().read_answer(activity, given)

    def solve(self, question: Json) -> Json:
        from cribbage.analysis.distribution import score_counts

        hands = score_counts().tolist()
        return {"right": [str(hands.index(max(hands)))], "hands": hands}

    def remark(self, activity: Activity, solution: Json, answer: str) -> str:
        share = solution["hands"][int(answer)] / sum(solution["hands"])
        if not share:
            return f"No hand at all scores {answer}."
        odds = f"{share:.1%} of all hands" if share > 0.001 else f"one hand in {1 / share:,.0f}"
        return f"It comes up in {odds}."


EXPERIMENT = "experiment"
KINDS: dict[str, Kind] = {"count": Counting(), "discard": Discarding(), EXPERIMENT: Experiment()}


def start(live: Live, kind: str, typed: str, dealer: bool) -> None:
    if kind not in KINDS:
        raise MalformedError(f"There is no activity {quoted(kind)}.")
    live.start(kind, KINDS[kind].pose(typed.strip(), dealer))


def reveal(live: Live, activity_id: str) -> None:
    activity = live.still_running(activity_id)
    live.reveal(activity, KINDS[activity.kind].solve(activity.question))


def answer(live: Live, activity_id: str, pupil_id: str, given: int | list[str]) -> None:
    """A pupil may change their mind until the reveal."""

    def store(activity: Activity) -> None:
        if activity.stage == REVEALED:
            raise IllegalError("The answer has been revealed, so this one is closed.")
        live.store_answer(activity, pupil_id, KINDS[activity.kind].read_answer(activity, given))

    live.while_running(activity_id, store)


def deal_hands(live: Live, activity_id: str, pupil_id: str, batch: int) -> tuple[Row, Count]:
    """Deal and score hands for the experiment, and return the last of them."""
    if batch not in BATCHES:
        raise IllegalError(f"Deal {', '.join(map(str, BATCHES))} hands at a time.")
    hands = [_dealt(STANDARD.hand_size + 1) for _ in range(batch)]
    scores = Counter(map(_score, hands))

    def store(activity: Activity) -> None:
        if activity.kind != EXPERIMENT or activity.stage == ASKING:
            raise IllegalError("The dealing has not begun.")
        live.pool(activity, pupil_id, scores)

    live.while_running(activity_id, store)
    *last, starter = hands[-1]
    return Row("Your last hand", tuple(sorted(last)), starter), count_hand(last, starter)


def for_projector(live: Live, activity: Activity) -> Shown:
    """What the whole room may see. It names nobody."""
    answers = Counter(live.answers(activity).values())
    shown = Shown(*activity[:5], answered=answers.total())
    if activity.stage != ASKING:
        shown.votes = dict(sorted(answers.items()))
    if activity.kind == EXPERIMENT:
        shown.pooled = live.pooled(activity)
        if activity.solution and any(shown.pooled):
            shown.gap = _gap(shown.pooled, activity.solution["hands"])
    return shown


def for_pupil(live: Live, activity: Activity, pupil_id: str) -> Shown:
    shown = Shown(*activity[:5], answer=live.answers(activity).get(pupil_id))
    if activity.solution and shown.answer is not None:
        shown.right = shown.answer in activity.solution["right"]
        shown.remark = KINDS[activity.kind].remark(activity, activity.solution, shown.answer)
    if activity.kind == EXPERIMENT:
        shown.pooled = live.pooled(activity, pupil_id)
    return shown


def describe(activity: Activity) -> str:
    """The activity in a line, for lists and exports."""
    question, title = activity.question, KINDS[activity.kind].title
    cards = " ".join(Card(code).label for code in question.get("cards", []))
    if "starter" in question:
        return f"{title}: {cards}, starter {Card(question['starter']).label}"
    if "dealer" in question:
        return f"{title} {cards}, {'your' if question['dealer'] else 'their'} crib"
    return title


def _gap(sample: list[int], exact: list[int]) -> float:
    """The share of the sample that would have to change score to match the exact shares."""
    dealt, every = sum(sample), sum(exact)
    return sum(abs(a / dealt - b / every) for a, b in zip(sample, exact, strict=True)) / 2


def _dealt(cards: int) -> tuple[Card, ...]:
    return tuple(random.Random().sample(DECK, cards))


def _score(five: Sequence[Card]) -> int:
    return count_hand(five[:-1], five[-1]).total


def _hand(question: Json) -> Hand:
    return Hand(tuple(map(Card, question["cards"])), Card(question["starter"]))
