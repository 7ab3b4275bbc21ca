"""The one reader of cards and scores as people write them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, islice
from typing import NamedTuple

from cribbage.cards import ANY_TEN, BARE_RANKS, DECK, RANKS, SUITS, Card, cards_text
from cribbage.errors import IllegalError, MalformedError, quoted

Cards = str | Card | Iterable[str | Card]
"""Text, a `Card`, or a list of either."""

MAX_CHARACTERS = 2000
GO = "go"
UNKNOWN = "?"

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
_SEPARATORS = re.compile(
    r"""(?:[\s,;:.!=*+&/\\_\-‐‑‒–—−·•、()\[\]{}'"‘’“”]"""
    r"|(?<=\w)\?\s*$|\b(?:the|an|i|we|he|she|they|my|was|is|hand)\b)*"
)
_PROSE = re.VERBOSE | re.IGNORECASE
_JOINT = re.compile(
    r"( [,;+&] | \b(?:and|with|plus|had|have|held|hold(?:ing)?|kept|dealt)\b )", _PROSE
)
_A_FIRST = re.compile(r"\s*(a)\s+\w", _PROSE)
_CUT = r"""
    (?: cut(?:ting)? | starter | (?:turn(?:ed)?|flip(?:ped)?) (?:[\s-]?up)? | up(?=[\s-]?card) )
    (?:[\s-]?card\b)?
"""
_STARTER_MARK = re.compile(
    rf"""
    ( (?:[|¦│]\s*)? (?:with\s+(?:a\s+|the\s+)? | the\s+ | \ba\s+(?={_CUT}\s+of\b))?
      {_CUT} (?:\s+(?:is|was|of)\b | ['’]s\b)?
    | [|¦│] )
    """,
    _PROSE,
)
_MARK_AFTERWARDS = re.compile(
    rf"(?: \b(?:on|as|for|is|was) \s+ (?:(?:the|a|my)\s+)? )? {_CUT} [\s.!?)\]]* $", _PROSE
)
_HAND_WORD = re.compile(r"\b(?:hand|holding)\b", _PROSE)
_SCORES = re.compile(r"([0-9]{1,9}) \s* (?:[\s,:/\-‐‑‒–—−]|to|vs?\.?) \s* ([0-9]{1,9})", _PROSE)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f\ufeff]")

_SAID = "one two three four five six seven eight nine ten eleven twelve"
_SAID_NUMBERS = {word: number for number, word in enumerate(_SAID.split(), 1)}
_SAID_NUMBERS |= {"fifteen": 15, "thirty one": 31}
_POINTS = rf"(?:[0-9]{{1,2}}|{'|'.join(_SAID.split())})\b (?:\s*(?:points?|pts?)\b)?"
_LAST = r"(?: go | last(?:\s+card)? )"
_COMBINATION = rf"""
    (?: (?:double\s+)? pair(?:s?\s+royal)? | run(?:\s+of\s+{_POINTS})?
      | (?:three|four|[34])\s+of\s+a\s+kind )
"""
_CALL_WORDS = (
    "for and an a the of is makes count total pairs? royal double triple trips run kind points? "
    f"pts? pegs? go last card fifteen thirty {_SAID}"
)
_IN_THE_PLAY = re.compile(
    rf"""
      (?P<unknown> \? )
    | [(\[{{] (?P<bracketed> (?: [0-9]{{1,2}}(?![0-9]) | (?:{"|".join(_CALL_WORDS.split())})\b
                              | [\s,;:+=&/!.\-‐‑‒–—−] )++ ) [)\]}}]
    | (?P<go> (?: \b(?:1|one)\s+for\s+(?:(?:the|a)\s+)? | \bfor\s+(?:(?:the|a)\s+)? | (?<![a-z]) )
              {_LAST}\b (?: (?:\s+for\s+|[\s+=:\-–]*) (?:1|one)\b )? )
    | (?P<called>
          (?: \b(?:15|31|fifteen|thirty[\s-]?one) | \b(?:(?:and|for)\s+(?:a\s+)?)? {_COMBINATION} )
          \b (?: (?:\s*[-‐‑‒–—−=/]\s*|\s+(?:for|is)\s+) {_POINTS} | (?<=[a-z])\s+two\b )?
        | (?: \b(?:1[1-9]|2[0-9]|30)\s+ )? \bfor\s+ {_POINTS} )
    | [|¦│>→]
    """,
    re.VERBOSE,
)
_ONLY_RANKS = re.compile(r"(?:\W*(?:10|[2-9a])\b)+\W*")
_SUIT_NOT_KNOWN = re.compile(r"(?<![\w?])(10|[2-9atjqk])\?(?![\w?])", re.IGNORECASE)


class Call(NamedTuple):
    """What was said of a card in the play: the count, what it pegged, or both."""

    text: str

    @property
    def numbers(self) -> list[int]:
        said = re.findall(r"thirty one|\w+", re.sub("thirty.?one", "thirty one", self.text))
        return [int(w) if w.isdecimal() else _SAID_NUMBERS[w] for w in said if _is_number(w)]

    def __str__(self) -> str:
        return f"({self.text})"


def parse_cards(cards: Cards) -> tuple[Card, ...]:
    """Read cards in any usual spelling: `5h 10c J♦`, `7c9h5h`, `555J`, `five of hearts`."""
    return _plainly_written(cards) or _together(_parts(cards))


def real_cards(cards: Cards) -> tuple[Card, ...]:
    """Read cards that could be dealt, so each needs its suit."""
    parsed = parse_cards(cards)
    for card in parsed:
        if not card.suit:
            raise MalformedError(f"{card} needs a suit here: write rank then suit, like 5H or TC.")
    return parsed


def one_card(given: Cards) -> Card:
    cards = parse_cards(given)
    if len(cards) != 1:
        raise MalformedError(f"One card is wanted here, like 5H, not {quoted(given)}.")
    return cards[0]


def parse_play(play: Cards) -> list[Card | str]:
    """Read the cards laid, with `GO` for each "go". Any of them may lack its suit."""
    laid: list[Card | str] = []
    for each in parse_noted_play(play):
        values = (card.value for card in reversed(laid) if isinstance(card, Card))
        if not isinstance(each, Call):
            laid.append(each)
        elif _ONLY_RANKS.fullmatch(each.text) and each.text not in map(str, accumulate(values)):
            raise MalformedError(f"{each} is not the count. Write cards without brackets.")
    if UNKNOWN in laid:
        raise MalformedError("Every card laid must be known here. Its rank is enough, like 8 or K.")
    return laid


def parse_noted_play(play: Cards) -> list[Card | Call | str]:
    """Read a play as people note it, `4 8 ? go 7 (31-2)`: cards, calls, `GO` and `UNKNOWN`."""
    text, place = _SUIT_NOT_KNOWN.sub(r"\1", _tidied(_as_text(play)).lower()), 0
    noted: list[Card | Call | str] = []
    grouped = bool(re.match(r"\s*[(\[{](?:10|[2-9atjqk])(?![a-z]{2}|[0-9])", text))
    for mark in _IN_THE_PLAY.finditer(text):
        noted += _read(text[place : mark.start()])
        place, said = mark.end(), " ".join((mark["bracketed"] or mark["called"] or "").split())
        # Brackets may also hold the cards of one count: (K 9 8) (10 5).
        is_cards = mark["bracketed"] and _ONLY_RANKS.fullmatch(said)
        if is_cards and (grouped or not noted or len(re.findall(r"\w+", said)) > 2):
            noted += _read(said)
        elif mark["unknown"]:
            noted.append(UNKNOWN)
        elif mark["go"] or re.search(r"\b(?:go|last)\b", said):
            noted.append(GO)
        elif said:
            noted.append(Call(said))
        if said in ("15", "31", "pair") and mark["called"] and re.match(r" +2\b", text[place:]):
            raise MalformedError(
                f"In “{said} 2”, is the 2 a card? Write ({said}) 2 if it is, and otherwise "
                f"({said} for 2)."
            )
    return [*noted, *_read(text[place:])]


def parse_remembered(cards: Cards) -> tuple[Card | None, ...]:
    """Read cards that may lack their suits, with None for each `?`."""
    first, *rest = _SUIT_NOT_KNOWN.sub(r"\1", _tidied(_as_text(cards))).split(UNKNOWN)
    remembered: list[Card | None] = [*_listed(first)]
    for piece in rest:
        remembered += [None, *_listed(piece)]
    return tuple(remembered)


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
    return _together(parts)


def parse_hand(
    cards: Cards, starter: Cards | None = None, size: int = 4
) -> tuple[tuple[Card, ...], Card | None]:
    """Read a hand and its starter, which a bar or a word such as "cut" marks."""
    example = " ".join(["5H", "5C", "5S", "JD"][-size:]) + " | 5D"
    plain = _plainly_written(cards)
    hand, *marked = [plain] if plain else _parts(cards, bar_is_cut=True)
    if starter is not None:
        marked.append(_plainly_written(starter) or sum(_parts(starter, is_starter=True), ()))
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


def parse_scores(text: str) -> tuple[int, int]:
    """Read two scores: `114-117`, `114 117`, `114:117`, `114 to 117`."""
    match = _SCORES.fullmatch(_tidied(text[:MAX_CHARACTERS]).strip(" \t\r\n().,"))
    if match is None:
        raise MalformedError(
            f"Scores are two whole numbers (mine, theirs), like 114-117, not {quoted(text)}."
        )
    return int(match[1]), int(match[2])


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


def _parts(
    cards: Cards, is_starter: bool = False, bar_is_cut: bool = False
) -> list[tuple[Card, ...]]:
    """The cards that are not marked as a starter, and then those of each mark."""
    text, afterwards = _MARK_AFTERWARDS.subn("", _tidied(_as_text(cards)))
    first, *rest = _STARTER_MARK.split(text)
    marks, marked = rest[::2], rest[1::2]
    if len(marked) == 1 and _HAND_WORD.search(marked[0]) and not _listed(first):
        marked[0], first = _HAND_WORD.split(marked[0], maxsplit=1)  # "cut 6, hand 2 3 4 9"
    unmarked = _listed(first, ends_in_starter=is_starter or bool(afterwards and not marks))
    if afterwards and not marks:
        return [unmarked[:-1], unmarked[-1:]]
    # A bare bar may also divide a keep from its discard, as in "5 5 6 7 | a 9".
    are_cuts = [bar_is_cut or len(mark) > 1 or bool(afterwards) for mark in marks]
    return [unmarked, *map(_listed, marked, are_cuts)]


def _is_number(word: str) -> bool:
    return word.isdecimal() or word in _SAID_NUMBERS


def _tidied(text: str) -> str:
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))


class _Phrase(NamedTuple):
    """What stands between two commas, or words such as "and"."""

    joint: str
    text: str
    cards: tuple[Card, ...]
    """With every "a" taken for an ace."""

    @property
    def a(self) -> str:
        """The "a" or "A" that opens it, if that could be an article."""
        match = _A_FIRST.match(self.text)
        return match[1] if match and len(self.cards) > 1 and not self.cards[0].suit else ""

    @property
    def is_a_card(self) -> bool:
        """Whether it has the shape of "a 6"."""
        return bool(self.a) and len(self.cards) == 2

    @property
    def reads_as_english(self) -> bool:
        """As "and a 6", "AND A 6" and "a jack" do, where "and A 6" and "a 6" need not."""
        is_word = self.joint.isalpha() or self.joint == "&"
        after_word = is_word and (self.a == "a" or self.joint.isupper())
        return after_word or (self.is_a_card and bool(re.search("[A-Za-z]{3}", self.text)))


def _listed(text: str, ends_in_starter: bool = False) -> tuple[Card, ...]:
    """The cards of a list or a sentence, in which "a" may be an ace or an article."""
    pieces = ["", *_JOINT.split(text)]
    phrases = [
        _Phrase(joint, piece.lstrip(":=-–— ") if ends_in_starter and not joint else piece, cards)
        for joint, piece in zip(pieces[::2], pieces[1::2], strict=True)
        if (cards := tuple(_read(piece.lower())))
    ]
    one_by_one = all(len(phrase.cards) == 1 or phrase.is_a_card for phrase in phrases)
    has_articles = bool(re.search(r"\ban\b", text, _PROSE)) or any(
        phrase.is_a_card and phrase.reads_as_english for phrase in phrases
    )
    # Someone who writes ranks in capitals would write an ace as one: "3 3 7 8, a K".
    has_capitals = bool(re.search(r"\b[AJQKT]\b", text))
    listed: list[Card] = []
    for phrase in phrases:
        last = phrase is phrases[-1]
        if phrase.is_a_card:
            article = (
                phrase.reads_as_english
                or (last and ends_in_starter)
                or (one_by_one and has_articles)
            )
            doubtful = phrase.a == "a" and len(phrases) > 1 and (has_capitals or one_by_one)
        else:
            article, doubtful = False, bool(phrase.a) and phrase.reads_as_english
        if doubtful and not article:
            raise MalformedError(
                f"In {quoted(phrase.text.strip())}, is “{phrase.a}” an ace? "
                "Write “ace” if it is, like ace 2 3 4, and otherwise leave it out."
            )
        listed += phrase.cards[1:] if article else phrase.cards
    return tuple(listed)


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


def _together(parts: list[tuple[Card, ...]]) -> tuple[Card, ...]:
    cards = sum(parts, ())
    _check_together(cards)
    return cards


def _check_together(cards: tuple[Card, ...]) -> None:
    named = [card for card in cards if card is not ANY_TEN]
    bare = [card for card in named if not card.suit]
    if bare and len(bare) < len(named):
        raise MalformedError(
            f"No suit is given for {cards_text(bare[:6])}. "
            "Give every card a suit, like 5H 5C JD, or none, like 5 5 J."
        )
    check_deck(cards)


def check_deck(cards: Sequence[Card]) -> None:
    """Refuse cards that could not all come from one deck."""
    if len({card for card in cards if card.suit}) == len(cards):
        return  # the usual case, which a match meets at every card
    named = [card for card in cards if card is not ANY_TEN]
    for card, copies in Counter(named).items():
        if card.suit and copies > 1:
            raise IllegalError(
                f"{card} is there twice, but a deck has one {card.name}. "
                "Cards of one rank differ in suit, like 5H 5C."
            )
    for rank, copies in Counter(card.rank for card in named).items():
        if copies > len(SUITS):
            raise IllegalError(
                f"There are {copies} cards of rank {Card.of(rank)}, but a deck has four, "
                "like 5 5 5 5."
            )
    if sum(card.value == 10 for card in cards) > _TEN_CARDS:
        raise IllegalError("There are more ten-cards here than the sixteen in a deck.")
