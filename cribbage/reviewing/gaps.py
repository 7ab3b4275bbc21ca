"""In a game from a real board: what could not be judged, and what does not add up."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from cribbage.notation import UNKNOWN
from cribbage.record import PartialGame
from cribbage.record.partial_deal import PartialDeal, WrongTotal
from cribbage.reviewing.decisions import turns
from cribbage.scene import Viewer
from cribbage.wording import counted, listed, number_word, points

_FEW = 4
"""Up to this many possible totals are listed."""


class Remark(NamedTuple):
    deal: int
    """Counted from 1."""
    about: str
    """What it concerns: deal, discard, play, count or score."""
    text: str

    def __str__(self) -> str:
        return f"Deal {self.deal}: {self.text}"


def unjudged(game: PartialGame, seat: int) -> Iterator[Remark]:
    for number, deal in enumerate(game.deals, 1):
        if not any((*deal.holdings[seat], deal.notes.laid)):
            yield Remark(number, "deal", "Neither the hand nor the play is known.")
            continue
        if why := _why_no_discard(deal, seat):
            yield Remark(number, "discard", f"The discard is not judged: {why}.")
        if text := _why_no_play(deal, seat):
            yield Remark(number, "play", text)


def choices_unjudged(game: PartialGame, seat: int) -> int:
    """About how many: a play that is not known is taken to have used every card."""
    gaps = {remark.deal for remark in unjudged(game, seat)}
    judged = sum(turn.deal in gaps and turn.view.seat == seat for turn in turns(game))
    return len(gaps) * (1 + game.rules.hand_size) - judged


def _why_no_discard(deal: PartialDeal, seat: int) -> str | None:
    rules, holding = deal.rules, deal.holdings[seat]
    if missing := rules.cards_dealt - len(holding.dealt):
        verb = "is" if missing == 1 else "are"
        return f"{number_word(missing)} of the cards dealt {verb} not known"
    return "it is not known" if len(holding.laid_away) < rules.cards_laid_away else None


def _why_no_play(deal: PartialDeal, seat: int) -> str | None:
    laid, size = deal.notes.laid, deal.rules.hand_size
    own = sum((each.kind, each.seat) == ("play", seat) for each in deal.moments)
    if deal.was_pegged_out and not own:
        return None
    if not laid:
        return "The play is not judged: it is not known."
    if len(deal.holdings[seat].kept) < size:
        return "The play is not judged: not all of the cards kept are known."
    if own == size or deal.was_pegged_out:
        return None
    if deal.play_is_over:
        return None
    if deal.traced == len(laid):
        why = "the rest is not given"
    elif laid[deal.traced] == UNKNOWN:
        why = "the next is not known"
    else:
        why = f"it is not clear who laid the {laid[deal.traced]}. Write each go"
    return f"The play is not judged after {counted(deal.traced, 'card')}: {why}."


def doubts(game: PartialGame) -> Iterator[Remark]:
    viewer = Viewer.of(game)
    for number, deal in enumerate(game.deals, 1):
        for call, card, count, pegged in deal.wrong_calls():
            made = f"it made {count} and was worth {pegged or 'nothing'}"
            yield Remark(
                number, "play", f"“{call.text}” was called on the {card.name}, but {made}."
            )
        for seat, source, said, totals in deal.wrong_claims():
            what = "card" if source == "play" else source
            claimed = f"{viewer.who(seat).subject} counted {said} for a {what}"
            yield Remark(number, "count", f"{claimed}, but the known cards {_make(totals, said)}.")
        for wrong in deal.wrong_totals():
            yield Remark(number, "score", _wrong_total(viewer, deal, wrong))


def _wrong_total(viewer: Viewer, deal: PartialDeal, wrong: WrongTotal) -> str:
    side, written, possible = wrong
    before, who = deal.start[side], viewer.side(side).object
    gains = {score - before for score in possible}
    made = _make(gains, written - before) if gains else "would have won the game"
    return (
        f"The sheet gives {who} {points(written - before)}, from {before} to {written}, but the "
        f"known cards {made}. The sheet’s score stands."
    )


def _make(totals: Collection[int], written: int) -> str:
    if len(totals) <= _FEW:
        return f"make {listed(map(str, sorted(totals)), 'or')}"
    if written < min(totals):
        return f"make at least {min(totals)}"
    return f"make at most {max(totals)}" if written > max(totals) else "cannot make that"
