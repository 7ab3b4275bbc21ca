"""The skills that are tracked separately, and the mistakes that belong to each."""

from typing import NamedTuple

from cribbage.errors import MalformedError, quoted


class Skill(NamedTuple):
    key: str
    label: str
    group: str
    mistake: str
    """What going wrong at it is called."""
    tip: str


GROUPS = {
    "count": "Counting a hand",
    "peg": "Points in the play",
    "discard": "Discards",
    "play": "Choosing a card",
}

# The keys of the discard and play groups are the coach's kinds of mistake.
_BY_GROUP = {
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
        (
            "weak-hand",
            "Keeping a strong hand",
            "Kept a weaker hand",
            "Keep the cards that score together now and that many starters would improve.",
        ),
        (
            "feeding-crib",
            "Discards to their crib",
            "Fed the opponent's crib",
            "Give them cards far apart. Fives, pairs and fifteens are the costly gifts.",
        ),
        (
            "starving-crib",
            "Discards to your crib",
            "Starved their own crib",
            "Your crib is a second hand: it likes fives, pairs and touching cards.",
        ),
        (
            "pegging-cards",
            "Keeping cards to peg with",
            "Gave up good pegging cards",
            "When two hands are close, keep the one with low cards or a spread of ranks.",
        ),
        (
            "board-discard",
            "Discarding to the score",
            "Discarded without regard to the score",
            "Near the end, ask how many points you need and who counts first.",
        ),
    ],
    "play": [
        (
            "missed-points",
            "Taking points on offer",
            "Passed up points in the play",
            "Try each card in turn for a fifteen, a 31, a pair or a run.",
        ),
        (
            "risky-lead",
            "Leads",
            "Made a risky lead",
            "No card makes fifteen on a lead below 5. One of a pair is a good lead too.",
        ),
        (
            "risky-count",
            "Dangerous counts",
            "Left a dangerous count",
            "Sixteen cards are worth ten, so try not to leave 5 or 21.",
        ),
        (
            "risky-pair",
            "When to pair",
            "Made a risky pair",
            "Before you pair a card, ask whether a third could follow for 6.",
        ),
        (
            "open-run",
            "Keeping runs closed",
            "Opened a run",
            "A card within two ranks of the last one invites a run.",
        ),
        (
            "planning",
            "Planning ahead",
            "Left awkward cards for later",
            "Think of the cards you will have left. Low ones win the go and make 31.",
        ),
        (
            "board-play",
            "Playing to the score",
            "Played without regard to the score",
            "When they are nearly home, give nothing away. When you need points, take risks.",
        ),
    ],
}

SKILLS = {
    key: Skill(key, label, group, mistake, tip)
    for group, rows in _BY_GROUP.items()
    for key, label, mistake, tip in rows
}

OVERCOUNT = "overcount"
UNDERCOUNT = "undercount"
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
