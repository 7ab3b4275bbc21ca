"""Every answer that the page lets a learner give."""

from copy import copy
from itertools import combinations


def possible_answers(question):
    entry = question.entry()
    if entry.type == "number":
        right = question.solution()
        return sorted(range(max(32, right + 12)), key=lambda number: abs(number - right + 1.5))
    if entry.type == "options":
        return list(entry.options)
    scene = question.scene
    cards = scene.hand or (*scene.rows[-1].cards, scene.rows[-1].starter)
    cards = [card for card in cards if card and card not in entry.dimmed]
    sizes = [1] if entry.type == "card" else range(1, len(cards) + 1)
    sizes = [entry.size] if entry.size else sizes
    picks = [frozenset(pick) for size in sizes for pick in combinations(cards, size)]
    return [frozenset()] * bool(entry.none) + picks


def wrong_answers(question):
    return (
        answer for answer in possible_answers(question) if not copy(question).judge(answer).right
    )


def on_the_wire(answer):
    return sorted(map(str, answer)) if isinstance(answer, frozenset) else answer
