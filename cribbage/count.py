"""A count, item by item, and how it is said aloud."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import Literal, NamedTuple, TypedDict

from cribbage.cards import Card, codes
from cribbage.wording import cards_html, number_word

Kind = Literal["fifteen", "thirty-one", "pair", "run", "flush", "nobs", "go"]

NINETEEN = 19
"""No hand makes it, so it is the players' word for nothing."""

_PAIRS_BY_POINTS = {2: "a pair", 6: "three of a kind", 12: "four of a kind"}
_RUN_PATTERNS = {2: "double run", 3: "triple run", 4: "double double run"}


class Item(NamedTuple):
    """One scoring combination."""

    kind: Kind
    cards: tuple[Card, ...]
    points: int

    @property
    def name(self) -> str:
        """ "fifteen", "three of a kind", "a run of four"."""
        names = {"flush": "a flush", "nobs": "his nobs", "go": "the last card"}
        size = number_word(len(self.cards))
        names |= {"pair": "a pair" if size == "two" else f"{size} of a kind"}
        return f"a run of {size}" if self.kind == "run" else names.get(self.kind, self.kind)


class LineData(TypedDict):
    kind: Kind
    cards: list[str]
    points: int
    spoken: str


class CountData(TypedDict):
    total: int
    items: list[LineData]
    spoken: str
    note: str


@dataclass(frozen=True, slots=True, repr=False)
class Count:
    """What a hand, a crib or a card in the play scores. `str()` says it aloud."""

    items: tuple[Item, ...] = ()
    """In spoken order."""
    in_play: bool = False
    note: str = ""
    """What the count leaves out or assumes, when the cards were not fully given."""

    @property
    def total(self) -> int:
        return sum([item.points for item in self.items])

    @property
    def lines(self) -> tuple[str, ...]:
        """What is said for each item, with the running total."""
        totals = accumulate(item.points for item in self.items)
        return tuple(_say([item], total) for item, total in zip(self.items, totals, strict=True))

    @property
    def pattern(self) -> str | None:
        """The name of a multiple run, such as "double run"."""
        return _RUN_PATTERNS.get(sum(item.kind == "run" for item in self.items))

    @property
    def spoken(self) -> str:
        """The whole count in one breath, without the note."""
        if not self.items:
            return "no points" if self.in_play else "nineteen (no points)"
        phrases, total = [], 0
        for kind, alike in groupby(self.items, lambda item: item.kind):
            items = list(alike)
            for group in [[item] for item in items] if kind == "fifteen" else [items]:
                total += sum(item.points for item in group)
                phrases.append(_say(group, total))
        if len(phrases) > 1 and self.items[-1].kind != "fifteen":
            phrases[-1] = "and " + phrases[-1]
        return ", ".join(phrases)

    def meant_by(self, stated: int) -> int:
        """What a stated total asks for: 19 for a hand or crib is nothing."""
        return 0 if stated == NINETEEN and not self.in_play else stated

    def as_stated(self, stated: int) -> str:
        """A total as it was given, with what 19 means."""
        is_a_word = stated != self.meant_by(stated)
        return f"{stated} (the players’ word for nothing)" if is_a_word else str(stated)

    def __str__(self) -> str:
        return f"{self.spoken}. {self.note}" if self.note else self.spoken

    def __repr__(self) -> str:
        return f"<Count {self.total}: {self}>"

    def to_dict(self) -> CountData:
        """The count as plain data, ready for JSON."""
        items: list[LineData] = [
            {"kind": kind, "cards": codes(cards), "points": points, "spoken": line}
            for (kind, cards, points), line in zip(self.items, self.lines, strict=True)
        ]
        return {"total": self.total, "items": items, "spoken": self.spoken, "note": self.note}

    def _repr_html_(self) -> str:
        rows = "".join(
            f'<tr><td style="text-align:left">{cards_html(item.cards)}</td>'
            f'<td style="text-align:left">{line}</td><td>{item.points}</td></tr>'
            for item, line in zip(self.items, self.lines, strict=True)
        )
        total = f'<tr><th colspan="2" style="text-align:left">Total</th><td>{self.total}</td></tr>'
        return f"<table>{rows}{total}</table>" + (f"<p>{self.note}</p>" if self.note else "")


def _say(items: Sequence[Item], running_total: int) -> str:
    """The phrase for some items of one kind."""
    total, size = number_word(running_total), number_word(len(items[0].cards))
    opens_count = running_total == sum(item.points for item in items)
    match items[0].kind:
        case "fifteen":
            return f"fifteen {total}"
        case "thirty-one":
            return f"thirty-one for {total}"
        case "pair":
            return _say_pairs(items, total)
        case "run":
            runs = "a run" if len(items) == 1 else f"{number_word(len(items))} runs"
            return f"{runs} of {size} for {total}"
        case "flush":
            return f"a flush of {size} for {total}"
        case "nobs":
            return "one for his nobs" + ("" if opens_count else f" is {total}")
        case "go":
            return "one for the go" + ("" if opens_count else f" is {total}")


def _say_pairs(items: Sequence[Item], total: str) -> str:
    points: Counter[int] = Counter()
    for item in items:
        points[item.cards[0].rank] += item.points
    if not _PAIRS_BY_POINTS.keys() >= set(points.values()):  # a count that is only part found
        return f"{number_word(points.total() // 2)} pairs are {total}"
    names = [_PAIRS_BY_POINTS[worth] for _, worth in points.most_common()]
    if len(names) == 1:
        return f"{names[0]} is {total}"
    return f"{'two pairs' if names[0] == names[1] else ' and '.join(names)} are {total}"
