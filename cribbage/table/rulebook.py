"""The games that the table offers, and a page of rules for each."""

from typing import NamedTuple

from cribbage.rules import FALSE_CLAIM_PENALTY, LONG_GAME, SHORT_GAME, Rules
from cribbage.wording import number_word


class Kind(NamedTuple):
    title: str
    variant: str
    target: int
    about: str


class Section(NamedTuple):
    heading: str
    text: str
    scores: tuple[tuple[str, str, str], ...] = ()
    """What scores, an example in cards, and the points."""


GAMES = (
    Kind("Six-card", "six-card", LONG_GAME, "The usual game: two players, first to 121."),
    Kind("Short game", "six-card", SHORT_GAME, "Six-card cribbage in half the time: first to 61."),
    Kind("Five-card", "five-card", SHORT_GAME, "The old game for two: hands of three, to 61."),
    Kind("Three players", "three-player", LONG_GAME, "Each for themselves, with five cards each."),
    Kind("Partners", "four-player", LONG_GAME, "Two against two, with one score a side."),
)

OPTIONS = (
    Section(
        "Counting for yourself",
        "With “I count” on, you state the total of your hand and your crib, and the true count "
        "follows. Nineteen means nothing, as no hand can make it. You never peg more than the "
        "true total.",
    ),
    Section(
        "Muggins",
        "If you state too few, you peg only what you stated, and your opponent pegs the rest. "
        "Without muggins you peg the true total anyway.",
    ),
    Section(
        "Club counting",
        "You also call what each of your cards pegs in the play, and muggins covers those points "
        "(but never his heels). State too many, and the excess goes to your opponent. Gentle and "
        "Steady sometimes miscount: call muggins and name the true total to take what they missed.",
    ),
    Section(
        "Tournament rules",
        "A win is worth 2 game points, a skunk 3 and a loss none. There is no double skunk. The "
        "spread is the holes won by. Points that you do not claim are lost, even without muggins. "
        "If you claim game and are short of it, your opponent pegs the holes that you were short, "
        f"and you go back {FALSE_CLAIM_PENALTY}.",
    ),
    Section(
        "Matches",
        "In a best of 3, 5 or 7, the first side to win more than half that many games takes the "
        "match. Skunks count.",
    ),
)

_PEGGING = (
    ("Making 15 or 31", "7H 8S", "2"),
    ("A pair", "9C 9D", "2"),
    ("Three alike, or four", "4S 4H 4C", "6 or 12"),
    ("A run of three or more, in any order", "5D 3C 4H", "1 a card"),
    ("The go, or last card", "", "1"),
)


def _kind(rules: Rules) -> Kind:
    alike = [kind for kind in GAMES if kind.variant == rules.variant]
    return next((kind for kind in alike if kind.target == rules.target), alike[0])


def title_of(rules: Rules) -> str:
    kind = _kind(rules)
    return kind.title if kind.target == rules.target else f"{kind.title} to {rules.target}"


def about(rules: Rules) -> str:
    return _kind(rules).about


def page(rules: Rules) -> list[Section]:
    return [_aim(rules), _deal(rules), _play(rules), _show(rules), _skunks(rules)]


def _aim(rules: Rules) -> Section:
    text = (
        f"Be first to {rules.target} points. The game ends the moment that someone gets there, "
        "even in the middle of a count. Aces are low and count 1. Jacks, queens and kings count 10."
    )
    if rules.sides < rules.seats:
        text += " Partners sit opposite each other and share one score."
    return Section("The aim", text)


def _deal(rules: Rules) -> Section:
    two = rules.seats == 2
    sentences = [
        "Cut for the first deal: the lowest card has it. After that the deal passes in turn.",
        f"Everyone is dealt {number_word(rules.cards_dealt)} cards and lays "
        f"{number_word(rules.cards_laid_away)} away, face down, in the crib: an extra hand that "
        "belongs to the dealer.",
        "One more card from the deck makes the crib up to four." * rules.crib_from_deck,
        f"To make up for the crib, the first non-dealer pegs {rules.head_start} at once."
        * bool(rules.head_start),
        f"The {'non-dealer' if two else 'player after the dealer'} then cuts the deck, and the "
        "card turned up is the starter. If it is a jack, the dealer pegs 2 for his heels.",
    ]
    return Section("The deal", " ".join(filter(None, sentences)))


def _play(rules: Rules) -> Section:
    two = rules.seats == 2
    sentences = [
        "Whoever cut leads. Take turns to lay a card, adding it to a running count that may not "
        "pass 31. If you can play, you must. If you cannot, say go, and",
        "the other player plays on while able." if two else "the others play on while able.",
        "The last card of a count pegs 1, unless it made 31.",
        "There is only one count: any cards left over stay unplayed."
        if rules.single_count
        else "The next player with cards then starts a new count, until all are played.",
    ]
    return Section("The play", " ".join(sentences), _PEGGING)


def _show(rules: Rules) -> Section:
    size = rules.hand_size
    first = "the non-dealer’s" if rules.seats == 2 else "each in turn from the dealer’s left"
    text = (
        f"Now the hands are counted, each with the starter: {first}, then the dealer’s, then the "
        "crib. A card can be used in many combinations. A crib’s flush must include the starter."
    )
    scores = (
        ("Each way to make 15", "5H KS", "2"),
        ("Each pair", "QD QC", "2"),
        ("Each run of three or more", "6C 7D 8S", "1 a card"),
        (
            f"A flush: all {number_word(size)} cards of one suit, or with the starter too",
            " ".join(["2H", "6H", "9H", "KH"][:size]),
            f"{size} or {size + 1}",
        ),
        ("His nobs: the jack of the starter’s suit", "JD", "1"),
    )
    return Section("The show", text, scores)


def _skunks(rules: Rules) -> Section:
    lines = Rules(rules.variant, target=rules.target, skunks=True).skunk_lines
    if not lines:
        return Section("Skunks", "There are no skunks with three players.")
    word = "lurched" if rules.single_count else "skunked"
    text = f"With skunks on, a loser on {lines[0]} or less is {word}, and loses two games."
    return Section("Skunks", text + "".join(f" On {line} or less, four." for line in lines[1:]))
