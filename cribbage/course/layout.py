"""The cards, scores and rules that a step lays out, read from its table."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Any
from unicodedata import normalize

from cribbage.cards import Card, Hand
from cribbage.counting.hands import KINDS
from cribbage.course.staging import YOUR_HAND, StagedDeal, total_value
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.notation import real_cards
from cribbage.rules import CRIB_SIZE, Rules
from cribbage.scene import Board, Pile, Row, Scene, Viewer
from cribbage.scene.viewer import EXAMPLE_NAMES as NAMES
from cribbage.scoring import score_play
from cribbage.support.checks import located, optional, required

Table = Mapping[str, Any]

RULE_KEYS = ("game", "target", "skunks", "club")
HAND_KEYS = ("cards", "starter", "crib", "values")
PLAY_KEYS = ("hands", "dealer", "starter", "crib_cards", "played", "scores")
POSITION_KEYS = (*PLAY_KEYS, "at_show")
KIND_NAMES = dict(zip(("fifteens", "pairs", "runs", "flushes", "nobs"), KINDS, strict=True))
NO_DEALER = 'dealer is missing. Write dealer = "you" or dealer = "hazel".'
MAX_ROWS = 4
MAX_IN_ROW = 13


@dataclass(frozen=True)
class Layout:
    rules: Rules
    cards: Hand
    starter: Card | None
    crib: bool
    """Whether `cards` are a crib."""
    values: bool
    """Whether each card has its value written under it."""
    pile: Hand
    rows: tuple[Row, ...]
    lift: Hand
    scores: tuple[int, ...] | None
    dealer: int | None
    deal: StagedDeal | None

    @property
    def with_starter(self) -> Hand:
        return (*self.cards, self.starter) if self.starter else self.cards

    def scene(self) -> Scene:
        if self.deal:
            return replace(self.deal.scene(), lifted=self.lift)
        rows, hand = self.rows, self.cards
        if hand and (self.starter or self.crib or self.values or rows or not self.pile):
            label = "The crib" if self.crib else YOUR_HAND
            rows, hand = (*rows, Row(label, hand, self.starter, self.crib)), ()
        return Scene(
            hand=hand,
            rows=tuple(map(_with_values, rows)) if self.values else rows,
            pile=Pile(self.pile, total_value(self.pile)) if self.pile else None,
            lifted=self.lift,
            board=self.board(self.scores) if self.scores else None,
        )

    def board(self, pegs: Sequence[int | tuple[int, int]]) -> Board:
        return Board.of(Viewer(rules=self.rules), pegs)


def read_layout(table: Table) -> Layout:
    rules = Rules(
        optional(table, "game", str) or "six-card",
        skunks=bool(optional(table, "skunks", bool)),
        club=bool(optional(table, "club", bool)),
        target=optional(table, "target", int) or 0,
    )
    cards, pile = read_cards(table, "cards"), read_cards(table, "pile")
    turned = read_cards(table, "starter")
    if len(turned) > 1:
        raise MalformedError(f"starter is one card, not {len(turned)}.")
    real_cards(cards + turned + pile)
    if pile:
        with located("pile"):
            score_play(pile)
    starter = turned[0] if turned else None
    scores, dealer = _read_scores(table, rules), _read_dealer(table, rules)
    position = _read_position(table, rules, dealer, starter, scores)
    if starter and not (cards or position):
        raise MalformedError("A starter goes with a hand: give cards too.")
    return Layout(
        rules=rules,
        cards=cards,
        starter=starter,
        crib=bool(optional(table, "crib", bool)),
        values=bool(optional(table, "values", bool)),
        pile=pile,
        rows=_read_rows(table),
        lift=read_cards(table, "lift"),
        scores=scores,
        dealer=dealer,
        deal=position,
    )


def read_cards(table: Table, key: str) -> Hand:
    text = table.get(key, "")
    if isinstance(text, list) and all(isinstance(card, str) for card in text):
        text = ", ".join(text)
    if not isinstance(text, str):
        raise MalformedError(f'{key} is cards in quotes, like "5H TC", not {quoted(text)}.')
    with located(key):
        if re.search(r"[|¦│]|starter|cut", text, re.IGNORECASE):
            raise MalformedError('Give the starter a line of its own, like starter = "5D".')
        cards = real_cards(text)
        if len(cards) > MAX_IN_ROW + 3:
            raise MalformedError(f"{len(cards)} cards are more than a table can show at once.")
    return cards


def read_numbers(table: Table, key: str, most: int) -> tuple[int, ...] | None:
    numbers = optional(table, key, list)
    if numbers is None:
        return None
    if not all(type(number) is int and 0 <= number <= most for number in numbers):
        raise MalformedError(f"{key} is a list of numbers from 0 to {most}, not {quoted(numbers)}.")
    return tuple(numbers)


def read_choice(table: Table, key: str, choices: Mapping[str, Any] | tuple[str, ...]) -> str:
    """One of a few words, in any letter case."""
    written = required(table, key, str)
    word = " ".join(normalize("NFKC", written[:100]).lower().rstrip(". ").split())
    if word not in choices:
        close = get_close_matches(word, choices, n=1)
        advice = f"Did you mean {close[0]}?" if close else f"Choose from {', '.join(choices)}."
        raise MalformedError(f"{key} cannot be {quoted(written)}. {advice}")
    return word


def read_kinds(table: Table, key: str) -> tuple[str, ...]:
    """The kinds of combination in a list like "fifteens and pairs"."""
    written = (optional(table, key, str) or "").lower().replace(",", " ")
    words = [word for word in written.split() if word != "and"]
    for word in words:
        if word not in KIND_NAMES:
            known = ", ".join(KIND_NAMES)
            raise MalformedError(f"{key} names some of {known}, not {quoted(word)}.")
    return tuple(kind for word, kind in KIND_NAMES.items() if word in words)


def _read_scores(table: Table, rules: Rules) -> tuple[int, ...] | None:
    scores = read_numbers(table, "scores", rules.target)
    if scores is not None and len(scores) != rules.sides:
        raise IllegalError(f"scores needs {rules.sides} numbers, yours first, not {len(scores)}.")
    return scores


def _read_dealer(table: Table, rules: Rules) -> int | None:
    names = tuple(name.lower() for name in NAMES[: rules.seats])
    return names.index(read_choice(table, "dealer", names)) if "dealer" in table else None


def _read_position(
    table: Table,
    rules: Rules,
    dealer: int | None,
    starter: Card | None,
    scores: tuple[int, ...] | None,
) -> StagedDeal | None:
    texts = optional(table, "hands", list)
    if texts is None:
        for key in ("played", "crib_cards", "at_show"):
            if key in table:
                raise MalformedError(f"{key} needs hands: the cards that each player kept.")
        return None
    for key in ("cards", "pile", "rows"):
        if key in table:
            raise MalformedError(f"Give hands or {key}, not both.")
    if len(texts) != rules.seats:
        raise IllegalError(f"hands needs {rules.seats} hands, yours first, not {len(texts)}.")
    hands = tuple(read_cards({"hands": text}, "hands") for text in texts)
    for hand in hands:
        if len(hand) != rules.hand_size:
            raise IllegalError(f"Each of hands is {rules.hand_size} cards, not {len(hand)}.")
    crib = read_cards(table, "crib_cards")
    if len(crib) not in (0, CRIB_SIZE):
        raise IllegalError(f"crib_cards is {CRIB_SIZE} cards, not {len(crib)}.")
    if dealer is None:
        raise MalformedError(NO_DEALER)
    at_show = bool(optional(table, "at_show", bool))
    played = read_cards(table, "played")
    return StagedDeal(rules, dealer, hands, crib, starter, played, at_show, scores)


def _read_rows(table: Table) -> tuple[Row, ...]:
    given = optional(table, "rows", dict) or {}
    if len(given) > MAX_ROWS:
        raise MalformedError(f"rows holds at most {MAX_ROWS} rows, not {len(given)}.")
    rows = []
    with located("rows"):
        for label in given:
            face_down = required(given, label, str).count("?")
            cards = read_cards({label: given[label].replace("?", " ")}, label)
            if not 0 < len(cards) + face_down <= MAX_IN_ROW:
                raise MalformedError(f"{quoted(label)} needs from 1 to {MAX_IN_ROW} cards.")
            rows.append(Row(label, (*cards, *[None] * face_down)))
    return tuple(rows)


def _with_values(row: Row) -> Row:
    cards = (*row.cards, row.starter) if row.starter else row.cards
    return row._replace(captions=tuple(str(card.value) if card else "" for card in cards))
