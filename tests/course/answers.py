"""Every answer that the page lets a learner give."""

from copy import copy
from itertools import combinations


def possible_answers(question):
    entry = question.entry()
    if entry["type"] == "number":
        right = question.solution()
        return sorted(range(max(32, right + 12)), key=lambda number: abs(number - right + 1.5))
    if entry["type"] == "options":
        return entry["options"]
    row = question.scene.rows[-1]
    cards = [card for card in (*row.cards, row.starter) if card]
    cards = [card for card in cards if str(card) not in entry.get("dimmed", ())]
    sizes = [1] if entry["type"] == "card" else range(1, len(cards) + 1)
    sizes = [entry["size"]] if "size" in entry else sizes
    picks = [frozenset(pick) for size in sizes for pick in combinations(cards, size)]
    return [frozenset()] * ("none" in entry) + picks


def wrong_answers(question):
    return (
        answer for answer in possible_answers(question) if not copy(question).judge(answer).right
    )


def on_the_wire(answer):
    return sorted(map(str, answer)) if isinstance(answer, frozenset) else answer
