"""The skills that are tracked separately, and the mistakes that belong to each."""

from typing import NamedTuple

from cribbage.counting.miscounts import OVERCOUNT, UNDERCOUNT
from cribbage.errors import MalformedError, quoted

WEAK_AT_FIRST = 0.05
"""The chance that a counting skill is weak, before any answer is given."""


class Skill(NamedTuple):
    key: str
    label: str
    group: str
    mistake: str
    """What going wrong at it is called."""
    own_tip: str = ""

    @property
    def tip(self) -> str:
        if self.own_tip:
            return self.own_tip
        from cribbage.coach import MISTAKES  # here, because the coach loads NumPy

        return MISTAKES[self.key].advice

    @property
    def topic(self) -> str:
        """The label, for the middle of a sentence."""
        return self.label[0].lower() + self.label[1:]


GROUPS = {
    "count": "Counting a hand",
    "peg": "Points in the play",
    "discard": "Discards",
    "play": "Choosing a card",
}

# The keys of the discard and play groups are the coach's kinds of mistake.
_BY_GROUP: dict[str, list[tuple[str, ...]]] = {
    "count": [
        (
            "fifteen-2",
            "Fifteens of two cards",
            "Missed a fifteen of two cards",
            "There are only three kinds: 5 with a ten-card, 6 with 9, and 7 with 8.",
        ),
        (
            "fifteen-3",
            "Fifteens of three cards",
            "Missed a fifteen of three cards",
            "Start from the highest card, see what it needs, and look for two cards that make it.",
        ),
        (
            "fifteen-4",
            "Fifteens of four or five cards",
            "Missed a fifteen of four or five cards",
            "Add up all five cards. If they pass 15 by one card's value, leave that card out.",
        ),
        (
            "pairs",
            "Pairs",
            "Missed a pair",
            "Match the starter too. Three of a kind are three pairs, for 6.",
        ),
        (
            "runs",
            "Runs",
            "Missed a run",
            "Put the starter in its place among your cards, then look for three in a row.",
        ),
        (
            "multiple-runs",
            "Double and triple runs",
            "Missed one run of several",
            "When a card of a run has a twin, swap the twin in and count the run again.",
        ),
        (
            "flush",
            "Flushes",
            "Missed a flush",
            "After the runs, look at the suits. Four alike in your hand score 4.",
        ),
        (
            "crib-flush",
            "The crib's flush",
            "Counted a flush of four in the crib",
            "A crib has a flush only when the starter is of that suit too.",
        ),
        (
            "nobs",
            "His nobs",
            "Missed his nobs",
            "End each count by looking for a jack of the starter's suit.",
        ),
    ],
    "peg": [
        (
            "peg-totals",
            "Fifteen, 31 and the go",
            "Miscounted a fifteen, a 31 or a go",
            "Say the count aloud. Exactly 15 or 31 is 2; a last card short of 31 is 1.",
        ),
        (
            "peg-pairs",
            "Pairs in the play",
            "Miscounted a pair in the play",
            "Two, three and four of a rank in a row peg 2, 6 and 12.",
        ),
        (
            "peg-runs",
            "Runs in the play",
            "Miscounted a run in the play",
            "Look back over the last three cards, then four, then five. Any order will do.",
        ),
    ],
    "discard": [
        ("weak-hand", "Keeping a strong hand", "Kept a weaker hand"),
        ("feeding-crib", "Discards to their crib", "Fed the opponent's crib"),
        ("starving-crib", "Discards to your crib", "Starved their own crib"),
        ("pegging-cards", "Keeping cards to peg with", "Gave up good pegging cards"),
        ("board-discard", "Discarding to the score", "Discarded without looking at the board"),
    ],
    "play": [
        ("missed-points", "Taking points on offer", "Passed up points in the play"),
        ("risky-lead", "Leads", "Made a risky lead"),
        ("risky-count", "Dangerous counts", "Left a dangerous count"),
        ("risky-pair", "When to pair", "Made a risky pair"),
        ("open-run", "Keeping runs closed", "Opened a run"),
        ("planning", "Planning ahead", "Left awkward cards for later"),
        ("board-play", "Playing to the score", "Played without looking at the board"),
    ],
}

SKILLS = {
    key: Skill(key, label, group, *words)
    for group, rows in _BY_GROUP.items()
    for key, label, *words in rows
}

_OTHER_MISTAKES = {
    OVERCOUNT: "Counted points that were not there",
    UNDERCOUNT: "Counted too few points",
}


def skills_in(group: str) -> tuple[str, ...]:
    return tuple(key for key, skill in SKILLS.items() if skill.group == group)


def skill_named(key: object) -> Skill:
    if not isinstance(key, str) or key not in SKILLS:
        raise MalformedError(f"There is no skill {quoted(key)}. Choose from {', '.join(SKILLS)}.")
    return SKILLS[key]


def mistake_label(key: str) -> str:
    return SKILLS[key].mistake if key in SKILLS else _OTHER_MISTAKES.get(key, "Another mistake")


def skills_by_group() -> list[tuple[str, list[tuple[str, str]]]]:
    """Each group's label, with the key and label of its skills."""
    return [(GROUPS[it], [(key, SKILLS[key].label) for key in skills_in(it)]) for it in GROUPS]
