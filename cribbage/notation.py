"""The one reader of cards as people write them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from cribbage.cards import ANY_TEN, BARE_RANKS, DECK, RANKS, SUITS, Card, cards_text
from cribbage.errors import IllegalError, MalformedError, quoted

Cards = str | Card | Iterable[str | Card]
"""Text, a `Card`, or a list of either."""

MAX_CHARACTERS = 2000

_NUMBER_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_RANK_WORDS = dict(zip(_NUMBER_WORDS.split(), RANKS, strict=True)) | {"deuce": "2", "knave": "J"}
_RANKS = _RANK_WORDS | {"10": "T", "0": "T"}
_PLAIN = {spelling: card for card in DECK for spelling in (card, str(card))}
_TEN_CARDS = sum(card.value == 10 for card in DECK)
_SUIT_SYMBOLS = dict(zip("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS", strict=True))

_CARD = re.compile(
    rf"""
    (?P<rank> (?:{"|".join(_RANK_WORDS)}) (?![a-z]) | 10 | [02-9atjqkx] )
    (?:
        [\s_-]* (?:of[\s_-]*)?
        (?P<named> (?:club|diamond|heart|spade)s? (?![a-z]) | [{"".join(_SUIT_SYMBOLS)}] )
      | (?P<letter> [cdhs] )
      | \s+ (?:of\s+)? (?P<spaced> [cdhs] ) (?![a-z])
    )?
    """,
    re.VERBOSE,
)
_SEPARATORS = re.compile(r"""(?:[\s,;:.=*+&/\\_\-‐‑‒–—−·•、()\[\]{}'"‘’“”]|\b(?:and|the)\b)*""")
_STARTER_MARK = re.compile(
    r"""
    (?:[|¦│]\s*)? (?:with\s+)? (?:the\s+)? (?:cut|starter) (?:\s+card\b)? (?:\s+(?:is|was)\b)?
    | [|¦│]
    """,
    re.VERBOSE,
)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f\ufeff]")


def parse_cards(cards: Cards) -> tuple[Card, ...]:
    """Read cards in any usual spelling: `5h 10c J♦`, `7c9h5h`, `555J`, `five of hearts`."""
    if plain := _plainly_written(cards):
        return plain
    parsed = tuple(card for part in _parts(cards) for card in part)
    _check_together(parsed)
    return parsed


def real_cards(cards: Cards) -> tuple[Card, ...]:
    """Read cards that could be dealt, so each needs its suit."""
    parsed = parse_cards(cards)
    for card in parsed:
        if not card.suit:
            raise MalformedError(f"{card} needs a suit here: write rank then suit, like 5H or TC.")
    return parsed


def parse_dealt(cards: Cards) -> tuple[Card, ...]:
    """Read the cards of a deal, among which a starter must not pass for one that was dealt."""
    if plain := _plainly_written(cards):
        return plain
    parts = _parts(cards)
    if len(parts) == 2 and len(parts[1]) == 1:
        raise MalformedError(
            f"{parts[1][0]} is marked as the starter, which is cut after the discard. "
            "Give only the cards dealt, like 5H 5C 6D 7S JC KD."
        )
    return parse_cards([card for part in parts for card in part])


def parse_hand(
    cards: Cards, starter: Cards | None = None, size: int = 4
) -> tuple[tuple[Card, ...], Card | None]:
    """Read a hand and its starter, which may follow a bar or the word "cut" or "starter"."""
    example = " ".join(["5H", "5C", "5S", "JD"][-size:]) + " | 5D"
    hand, *marked = _parts(cards)
    if starter is not None:
        marked.append(tuple(card for part in _parts(starter) for card in part))
    if len(marked) > 1:
        raise MalformedError(f"The starter is given twice. Give it once, like {example}.")
    if marked and len(marked[0]) != 1:
        raise MalformedError(f"The starter is one card, not {len(marked[0])}, like {example}.")
    if not marked and len(hand) == size + 1:
        raise MalformedError(
            f"Which of these {len(hand)} cards is the starter? Put it after a bar, like {example}."
        )
    if len(hand) != size:
        raise MalformedError(f"A hand is {size} cards, not {len(hand)}, like {example}.")
    _check_together(hand + marked[0] if marked else hand)
    return hand, marked[0][0] if marked else None


def ten_readings(cards: tuple[Card, ...]) -> Iterator[tuple[Card, ...]]:
    """Every way to put a ten-card for each `x`. Cards without one have a single reading."""
    pool = DECK if any(card.suit for card in cards) else BARE_RANKS
    tens = [card for card in pool if card.value == 10]

    def fill(rest: tuple[Card, ...]) -> Iterator[tuple[Card, ...]]:
        if ANY_TEN not in rest:
            yield rest
            return
        place = rest.index(ANY_TEN)
        for ten in tens:
            if rest.count(ten) < (1 if ten.suit else len(SUITS)):
                yield from fill((*rest[:place], ten, *rest[place + 1 :]))

    return fill(cards)


def _plainly_written(cards: Cards) -> tuple[Card, ...]:
    """A quick way for programs, which pass distinct Cards or "5H TC". Otherwise empty."""
    pieces: Sequence[str | Card]
    if isinstance(cards, str):
        pieces = cards.split() if len(cards) <= MAX_CHARACTERS else ()
    else:
        pieces = cards if isinstance(cards, tuple | list) and len(cards) <= len(DECK) else ()
    try:
        plain = tuple([_PLAIN[piece] for piece in pieces])
    except (KeyError, TypeError):
        return ()
    return plain if len(set(plain)) == len(plain) else ()


def _parts(cards: Cards) -> list[tuple[Card, ...]]:
    """The cards before the first starter mark, and those after each mark."""
    if plain := _plainly_written(cards):
        return [plain]
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", _as_text(cards))).lower()
    return [tuple(_read(part)) for part in _STARTER_MARK.split(text)]


def _as_text(cards: Cards) -> str:
    if isinstance(cards, str | Card):
        text = str(cards)
    else:
        try:
            pieces = list(islice(cards, MAX_CHARACTERS))
        except TypeError:
            pieces = None
        if pieces is None or not all(isinstance(piece, str | Card) for piece in pieces):
            raise MalformedError(f'Cards are text, like "5H TC", or Cards, not {quoted(cards)}.')
        text = ",".join(map(str, pieces))
    if len(text) > MAX_CHARACTERS:
        raise MalformedError(f"That is too long for cards: the limit is {MAX_CHARACTERS} letters.")
    return text


def _read(text: str) -> Iterator[Card]:
    place = 0
    while (place := _past_separators(text, place)) < len(text):
        match = _CARD.match(text, place)
        if match is None:
            raise _unreadable(text, place)
        rank = _RANKS.get(match["rank"], match["rank"])
        suit = match["named"] or match["letter"] or match["spaced"] or ""
        if rank == "x" and suit:
            raise MalformedError("x is any ten-card and takes no suit. Name the card, like KH.")
        yield Card(rank + _SUIT_SYMBOLS.get(suit, suit[:1]))
        place = match.end()


def _past_separators(text: str, place: int) -> int:
    gap = _SEPARATORS.match(text, place)
    return gap.end() if gap else place


def _unreadable(text: str, place: int) -> MalformedError:
    start = place
    while start and text[start - 1].isalnum():
        start -= 1
    word = re.split(r"[\s,;]", text[start:])[0].upper()
    advice = "Write rank then suit, like 5H, 10C or JD."
    if text[place] == "1":
        advice = "Write A for an ace, 10 for a ten and J, Q or K for a court card, like AH or JD."
    return MalformedError(f"{quoted(word)} is not a card. {advice}")


def _check_together(cards: tuple[Card, ...]) -> None:
    """Refuse cards that could not all come from one deck."""
    named = [card for card in cards if card is not ANY_TEN]
    bare = [card for card in named if not card.suit]
    if bare and len(bare) < len(named):
        raise MalformedError(
            f"No suit is given for {cards_text(bare[:6])}. "
            "Give every card a suit, like 5H 5C JD, or none, like 5 5 J."
        )
    for card, copies in Counter(named).items():
        if card.suit and copies > 1:
            raise IllegalError(
                f"{card} is there twice, but a deck has one {card.name}. "
                "Cards of one rank differ in suit, like 5H 5C."
            )
        if copies > len(SUITS):
            raise IllegalError(
                f"There are {copies} cards of rank {card}, but a deck has four, like 5 5 5 5."
            )
    if sum(card.value == 10 for card in cards) > _TEN_CARDS:
        raise IllegalError("There are more ten-cards here than the sixteen in a deck.")
