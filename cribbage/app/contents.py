"""The app's pages, as the header and the landing page list them."""

from typing import NamedTuple


class Entry(NamedTuple):
    page: str
    title: str
    summary: str
    cards: str = ""
    """The cards in its picture."""


ACTIVITIES = (
    Entry(
        "learn",
        "Learn",
        "Short lessons with the cards in your hands, from the first fifteen to the endgame.",
        "7H 8C",
    ),
    Entry(
        "train",
        "Train",
        "Practise counting, discards and pegging. What you miss comes round again.",
        "4S 5D 6C",
    ),
    Entry(
        "puzzles",
        "Puzzles",
        "Find the one best move where the natural one is wrong. A new hand every day.",
        "5S 5D KH",
    ),
    Entry(
        "progress",
        "Progress",
        "See which skills are sound, and what to work on next.",
        "JC QH KS",
    ),
    Entry(
        "review",
        "Review",
        "Step through a finished game and find where it was won or lost.",
        "TS 5H",
    ),
    Entry(
        "analysis",
        "Analysis",
        "Ask about any position: what to lay away, what to play, and what they hold.",
        "8D 8S 9H",
    ),
)

ESSAYS = (
    Entry("which-two-cards", "Which two cards?", "Weigh all fifteen discards from any hand."),
    Entry("crib-worth", "What is a crib worth?", "Every pair you can lay away, to either crib."),
    Entry("every-hand", "Every hand there is", "All of them counted, and why none makes 19."),
    Entry("the-play", "The play", "What to lead, what to answer, and which cards peg."),
    Entry("reading-their-hand", "Reading their hand", "What each card and go gives away."),
    Entry("how-strong", "How strong is Quincy?", "The levels matched, and how much is luck."),
    Entry("playing-the-board", "Playing the board", "When the score changes the right move."),
)
