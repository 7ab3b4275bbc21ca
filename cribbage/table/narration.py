"""The game in sentences: enough to follow it without seeing the table."""

from collections.abc import Sequence

from cribbage.actions import Action, Claim, Cut, CutForDeal, Deal, Discard, Event, Go, Play
from cribbage.cards import Card
from cribbage.count import Item
from cribbage.engine import Game
from cribbage.engine.names import called, does, side_called, side_name, whose
from cribbage.wording import listed, named, number_word

_PAIRS = {2: "a pair", 3: "three of a kind", 4: "four of a kind"}
_REASONS = {
    "head-start": "not dealing first",
    "heels": "his heels",
    "hand": "the hand",
    "crib": "the crib",
    "muggins": "muggins",
    "overcount": "the overcount",
}


def standing(game: Game, numbers: Sequence[int] | None = None) -> str:
    """Each side with its score, or with some other number."""
    numbers = game.scores if numbers is None else numbers
    return ", ".join(f"{side_name(game, side)} {number}" for side, number in enumerate(numbers))


def reason(game: Game, event: Event) -> str:
    """What a score was for: "fifteen and a pair"."""
    if event.source in _REASONS or event.count is None:
        return _REASONS[event.source]
    deal = game.deals[event.deal]
    last_card = None if any(deal.held) else deal.played[-1][1]
    return listed([_item_name(item, last_card) for item in event.count.items] or ["nothing"])


def _item_name(item: Item, last_card: Card | None) -> str:
    if item.kind == "go":
        return "the last card" if item.cards[-1] is last_card else "the go"
    if item.kind == "run":
        return f"a run of {number_word(len(item.cards))}"
    return _PAIRS[len(item.cards)] if item.kind == "pair" else item.kind


def score_line(game: Game, event: Event) -> str:
    name = called(game)[event.seat]
    pegs = f"{does(name, 'peg')} {event.worth or 'nothing'}"
    if event.source == "muggins":
        return f"Muggins! {pegs}."
    count = event.count
    if count and event.source in ("play", "go") and event.claim not in (None, count.total):
        true = f"{count.total} for {reason(game, event)}" if count.total else "worth nothing"
        return f"{does(name, 'call')} {event.claim or 'nothing'}, but it is {true}."
    return f"{pegs} for {reason(game, event)}."


def outcome(game: Game) -> str:
    assert game.winner is not None
    return f"{does(side_called(game, game.winner), 'win')}{skunk(game)}"


def skunk(game: Game) -> str:
    if game.rules.variant == "five-card" and game.games_won == 2:
        return " by a lurch"
    return {2: " by a skunk", 4: " by a double skunk"}.get(game.games_won, "")


def action_line(game: Game, action: Action, listener: int | None) -> str:
    """What an action did, just after it was taken. Only the listener's own cards are named."""
    names = called(game)
    match action:
        case CutForDeal(cards):
            cuts = (f"{does(n, 'cut')} the {c.name}." for n, c in zip(names, cards, strict=True))
            if game.dealer is None:
                return " ".join(cuts) + " The lowest are equal, so the cut is made again."
            return " ".join(cuts) + f" {does(names[game.dealer], 'deal')} first."
        case Deal(hands):
            dealer = names[game.deals[-1].dealer]
            line = f"Deal {len(game.deals)}. {does(dealer, 'deal')}. {whose(dealer)} crib."
            return (
                line if listener is None else f"{line} {holding(game, listener, hands[listener])}"
            )
        case Discard(seat, cards):
            hidden = "a card" if len(cards) == 1 else f"{number_word(len(cards))} cards"
            return (
                f"{does(names[seat], 'lay')} away {named(cards) if seat == listener else hidden}."
            )
        case Cut(starter):
            cutter = names[game.rules.seat_after(game.deals[-1].dealer)]
            return f"{does(cutter, 'cut')}. The starter is the {starter.name}."
        case Play(seat, card):
            count = sum(laid.value for laid in game.pile or game.deals[-1].finished_piles[-1])
            return f"{does(names[seat], 'play')} the {card.name}. The count is {count}."
        case Go(seat):
            return f"{does(names[seat], 'say')} go."
        case Claim():
            return ""
    return f"{does(names[action.seat], 'take')} back the discard."


def holding(game: Game, seat: int, cards: Sequence[Card]) -> str:
    return f"{does(called(game)[seat], 'hold')} {named(cards)}." if cards else ""
