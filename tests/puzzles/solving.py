"""Driving a page of puzzles as its view does."""

from cribbage.pages.puzzles import PuzzlesPage

TODAY = "2031-05-17"


def visit(profile, query=None, today=TODAY):
    """As a link or a reload does: the address first, and then the browser's date."""
    page = PuzzlesPage(profile)
    page.go_to(query or {})
    page.act({"type": "set-date", "today": today})
    return page


def do(page, kind, **arguments):
    page.act({"type": kind, **arguments})
    return page.shown()


def answer(page, right):
    puzzle = page.sitting.puzzle
    return do(page, "answer", cards=(puzzle.answer if right else puzzle.tempting).split())


def outcome(page):
    return page.shown()["puzzle"]["turn"]["outcome"]
