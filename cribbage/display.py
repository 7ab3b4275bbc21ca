"""Cards as small HTML cards, for results that draw themselves in a notebook."""

from collections.abc import Iterable

from cribbage.cards import Card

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
