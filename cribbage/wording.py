"""Numbers, lists and cards as every page and report writes them."""

from collections.abc import Iterable, Sequence
from html import escape

from cribbage.cards import Card

_SMALL_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_SMALL = _SMALL_NUMBERS.split()
_TENS = {2: "twenty", 3: "thirty"}


def number_word(number: int) -> str:
    """14 is "fourteen". Numbers too large for a count stay in figures."""
    tens, units = divmod(number, 10)
    if 0 <= number < len(_SMALL):
        return _SMALL[number]
    if tens in _TENS:
        return _TENS[tens] + (f"-{_SMALL[units]}" if units else "")
    return str(number)


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """Words as a sentence lists them: "4, 5 and 6"."""
    *first, last = words
    return f"{', '.join(first)} {joiner} {last}" if first else last


def signed(number: float, decimals: int = 1) -> str:
    """With its sign, and never "−0.0"."""
    return f"{round(number, decimals) + 0.0:+.{decimals}f}".replace("-", "−")


def tenths(numbers: Sequence[float]) -> list[float]:
    """Each to one decimal, so that they add up to their total as that is rounded."""
    rounded = [round(10 * number) for number in numbers]
    while short := round(10 * round(sum(numbers), 1)) - sum(rounded):
        step = 1 if short > 0 else -1
        errors = [step * (10 * exact - near) for exact, near in zip(numbers, rounded, strict=True)]
        rounded[errors.index(max(errors))] += step
    return [number / 10 for number in rounded]


def percent(chance: float, decimals: int = 0) -> str:
    """A chance that is not quite certain is never rounded to 0% or 100%."""
    least = 10.0**-decimals
    if chance in (0, 1):
        return f"{chance:.0%}"
    if 1e-9 < chance < least / 200:
        return f"under {least:.{decimals}f}%"
    if 1e-9 < 1 - chance < least / 200:
        return f"over {100 - least:.{decimals}f}%"
    return f"{chance:.{decimals}%}"


def percents(first: float, second: float) -> tuple[str, str]:
    """Two chances, with a decimal if that is needed to tell them apart."""
    decimals = 0 if abs(first - second) >= 0.02 else 1
    return percent(first, decimals), percent(second, decimals)


def sentences(*parts: str | None) -> str:
    """The parts that are not empty, each beginning with a capital."""
    return " ".join(part[0].upper() + part[1:] for part in parts if part)


def sentence(words: str) -> str:
    return words[0].upper() + words[1:] + ("" if words[-1] in ".?!" else ".")


def counted(number: int, noun: str) -> str:
    """ "1 point", "2 points"."""
    return f"{number:,} {noun}{'s' * (number != 1)}"


def points(number: int) -> str:
    return counted(number, "point")


def named(cards: Iterable[Card], joiner: str = "and") -> str:
    """ "the 5 of hearts and the jack of clubs"."""
    return listed([f"the {card.name}" for card in cards], joiner)


def labels(cards: Iterable[Card]) -> str:
    """ "5♥ J♣". In a lesson's prose, each is drawn as a small card."""
    return " ".join(card.label for card in cards)


# Styles are inline because a result may be shown on a page that has none of ours.
_STYLE = (
    "display:inline-block;min-width:2.1em;margin:1px;padding:.3em .15em;text-align:center;"
    "font:600 1em/1.2 system-ui,sans-serif;white-space:nowrap;background:#fffdf7;"
    "border:1px solid #b9b2a3;border-radius:.3em;"
)


def cards_html(cards: Iterable[Card]) -> str:
    return "".join(
        f'<span role="img" aria-label="{card.name}" style="{_STYLE}'
        f'color:{"#b3202c" if card.suit in ("D", "H") else "#1d2126"}">{card.label}</span>'
        for card in cards
    )


def scrolling(title: str, html: str) -> str:
    """A box for a wide table, which a finger or the keyboard can scroll sideways."""
    box = f'role="group" tabindex="0" aria-label="{escape(title)}" style="overflow-x:auto"'
    return f"<div {box}>{html}</div>"
