"""One deal of which only part is known, as the moments that can be told of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from cribbage.actions import Claim, Due, Source, settle
from cribbage.cards import JACK, Card, Hand
from cribbage.count import Count, Item
from cribbage.deduction import find
from cribbage.notation import GO, Call
from cribbage.record.totals import Totals, hand_totals, reachable
from cribbage.record.tracing import Move, Reading, face_down, turn_up
from cribbage.rules import CRIB_SIZE, HEELS
from cribbage.scoring import count_hand, count_play, go_point
from cribbage.view import View, in_play

_MOST_IN_A_DEAL = 78
_MOST_FOR_A_CARD = 15  # four of a kind, fifteen and the go
_AFTER_A_CARD = ("go", "hand", "crib")

Kind = Literal["deal", "discard", "cut", "play", "go", "hand", "crib", "end"]
Peg = tuple[int, Source, int]
"""A seat, what it pegged for, and how much."""


class Moment(NamedTuple):
    kind: Kind
    seat: int
    cards: Hand
    """Those that are known."""
    scores: tuple[int, ...]
    """After it, as far as they are known."""
    pegs: Sequence[Peg] = ()
    made: Count | None = None
    """What the cards make, if all their ranks are known."""
    ends_count: bool = False


class WrongCall(NamedTuple):
    call: Call
    card: Card
    running: int
    points: int


class WrongClaim(NamedTuple):
    seat: int
    source: str
    said: int
    totals: Totals


class WrongTotal(NamedTuple):
    side: int
    written: int
    possible: set[int]


class PartialDeal:
    """`start` is the scores before it. `head_start` is what the pone takes for not dealing."""

    def __init__(self, reading: Reading, start: tuple[int, ...], head_start: int = 0) -> None:
        self.rules, self.notes, self.holdings = reading.rules, reading.notes, reading.holdings
        self.dealer, self.starter = reading.deal.dealer, reading.notes.starter
        self.start = self.scores = start
        self.moments: list[Moment] = []
        self.traced = len(reading.deal.played)
        """How many cards of the play are known, with who laid them."""
        self.turn, self.count = reading.turn, reading.deal.count
        """Who is to play after those, and the running count."""
        self.play_is_over = reading.turn is None
        self.is_counted = False
        """Whether its own cards and claims tell the scores after it."""
        self._claims = list(self.notes.claims)
        self._stated: list[tuple[Due, Claim]] = []

        pone = self.rules.seat_after(self.dealer)
        self._add("deal", self.dealer, (), [(pone, "head-start", head_start)] * bool(head_start))
        for seat in self.rules.seats_after(self.dealer):
            self._add("discard", seat, self.holdings[seat].laid_away)
        heels = self.starter is not None and self.starter.rank == JACK
        turned = (self.starter,) if self.starter else ()
        self._add("cut", pone, turned, [(self.dealer, "heels", HEELS)] * heels)
        self._play(reading.moves)
        self.pegged_to = self.scores
        """The scores after the last known card."""
        self._show()
        self._stop()

    @property
    def crib(self) -> Hand:
        laid_away = (card for holding in self.holdings for card in holding.laid_away)
        return tuple(filter(None, (*laid_away, self.notes.from_deck)))

    @property
    def was_pegged_out(self) -> bool:
        return self.rules.target in self.pegged_to

    def view(self, seat: int, place: int) -> View | None:
        """What a seat knew before the moment at this place. None if its hand is not known."""
        rules, holding, past = self.rules, self.holdings[seat].uniform(), self.moments[:place]
        scores = past[-1].scores if past else self.start
        if not any(each.kind == "discard" and each.seat == seat for each in past):
            is_known = len(holding.dealt) == rules.cards_dealt
            return View(seat, self.dealer, scores, rules, holding.dealt) if is_known else None
        if len(holding.kept) < rules.hand_size:
            return None
        deal = face_down(self.dealer, rules)
        deal.held[seat] = holding.kept
        if len(holding.laid_away) == rules.cards_laid_away:
            deal.laid_away[seat] = holding.laid_away
        for each in past:
            if each.kind == "cut":
                deal.starter = self.starter
            elif each.kind == "go":
                deal.say_go(each.seat)
            elif each.kind == "play" and each.seat == seat:
                deal.lay(seat, find(each.cards[0], deal.held[seat]) or deal.held[seat][0])
            elif each.kind == "play":
                turn_up(deal, each.seat, each.cards[0])
            if each.ends_count:
                deal.start_next_count(rules)
        to_lay = any(
            (each.kind, each.seat) == ("play", seat) for each in self.moments[place : place + 1]
        )
        view = deal.view(seat, scores, rules, deal.playable(seat) if to_lay else ())
        return in_play(view) if to_lay else view

    def totals(self, seat: int, source: str) -> Totals:
        """What a hand or the crib could be worth."""
        dealt = (card for holding in self.holdings for card in holding.dealt)
        seen = tuple(filter(None, (*dealt, self.starter, self.notes.from_deck)))
        cards, size = self._shown(seat, source)
        return hand_totals(cards, size, self.starter, source == "crib", seen)

    def wrong_calls(self) -> Iterator[WrongCall]:
        """A call may give the count, what the card pegged, or any part of that."""
        cards = (place for place, each in enumerate(self.moments) if each.kind == "play")
        place = None
        for noted in self.notes.play:
            if not isinstance(noted, Call):
                place = place if noted == GO else next(cards, None)
            elif place is not None:
                pile = self.pile(place)
                count, made = sum(card.value for card in pile), count_play(pile)
                parts = [item.points for item in made.items]
                sizes = [len(item.cards) for item in made.items]
                if not {*noted.numbers} <= {count, made.total, made.total + 1, *parts, *sizes}:
                    yield WrongCall(noted, pile[-1], count, made.total)

    def wrong_claims(self) -> Iterator[WrongClaim]:
        for due, claim in self._stated:
            in_play = due.count.in_play
            totals = frozenset([due.count.total]) if in_play else self.totals(due.seat, due.source)
            if claim.points is not None and due.count.meant_by(claim.points) not in totals:
                yield WrongClaim(due.seat, due.source, claim.points, totals)

    def wrong_totals(self) -> Iterator[WrongTotal]:
        """Each of the sheet's scores that the known cards cannot make."""
        end, target = self.notes.end, self.rules.target
        if end is None or self._may_have_a_penalty():
            return
        winner = end.index(target) if target in end else None
        possible = reachable(self.start, list(self._stages()), target, winner)
        for side, (written, scores) in enumerate(zip(end, possible, strict=True)):
            # If the winner's score is the wrong one, nobody can say when the others stopped.
            is_open = winner not in (None, side) and target not in possible[winner or 0]
            if written not in scores and not is_open:
                yield WrongTotal(side, written, scores - {target} if written < target else scores)

    def _may_have_a_penalty(self) -> bool:
        """Whether a wrong claim was one of game can hang on cards that are not known."""
        is_near = max(self.start) + _MOST_IN_A_DEAL >= self.rules.target
        return self.rules.scoring == "tournament" and is_near and any(self.wrong_claims())

    def pile(self, place: int) -> Hand:
        """The cards of the count, once the moment at this place has happened."""
        pile: list[Card] = []
        for before, each in zip(self.moments, self.moments[1 : place + 1], strict=False):
            pile = [] if before.ends_count else pile
            pile += each.cards if each.kind == "play" else ()
        return tuple(pile)

    def _add(
        self,
        kind: Kind,
        seat: int,
        cards: Hand,
        pegs: Sequence[Peg] = (),
        count: Count | None = None,
        ends_count: bool = False,
    ) -> None:
        scores, target = list(self.scores), self.rules.target
        if target in scores:
            return  # cards after the winning peg count for nothing
        for pegger, _, points in pegs:
            side = self.rules.side_of(pegger)
            scores[side] = scores[side] if target in scores else min(scores[side] + points, target)
        self.scores = tuple(scores)
        self.moments.append(Moment(kind, seat, cards, self.scores, pegs, count, ends_count))

    def _play(self, moves: Sequence[Move]) -> None:
        pile: list[Card] = []
        last_to_lay = self.dealer
        for seat, card, ends_count in moves:
            items: tuple[Item, ...] = ()
            if card:
                pile, last_to_lay = [*pile, card], seat
                items = count_play(pile).items
            if ends_count:
                items += go_point(pile)
            due = Due(last_to_lay, "play" if card else "go", Count(items, True))
            claim = self._claim(due, pile[-1]) if self.rules.club and (card or items) else None
            pegs = settle(due, claim or Claim(due.seat), self.rules, self.scores)
            pegs = [peg for peg in pegs if peg[2]]
            laid = (card,) if card else ()
            self._add("play" if card else "go", seat, laid, pegs, due.count, ends_count)
            pile = [] if ends_count else pile

    def _counts(self) -> Iterator[tuple[int, Literal["hand", "crib"]]]:
        for seat in self.rules.seats_after(self.dealer):
            yield seat, "hand"
        yield self.dealer, "crib"

    def _shown(self, seat: int, source: str) -> tuple[Hand, int]:
        if source == "crib":
            return self.crib, CRIB_SIZE
        return self.holdings[seat].kept, self.rules.hand_size

    def _show(self) -> None:
        """Counts are pegged until one is not known. After that they are only told."""
        self.is_counted = self.play_is_over
        for seat, source in self._counts() if self.play_is_over or self.notes.end else ():
            (cards, size), count = self._shown(seat, source), None
            if len(cards) == size and self.starter:
                count = count_hand(cards, self.starter, source == "crib")
            due = Due(seat, source, count or Count())
            claim = self._claim(due, None)
            stated = None if claim is None else due.count.meant_by(claim.points or 0)
            if stated is not None and stated in self.totals(seat, source):
                pegs: list[Peg] = [(seat, source, stated)]
            else:
                scores = self.scores if self.is_counted else None
                settled = settle(due, claim or Claim(seat), self.rules, scores)
                pegs = settled if count is not None else []
            self.is_counted &= bool(pegs) or self.rules.target in self.scores
            self._add(source, seat, tuple(sorted(cards)), pegs if self.is_counted else (), count)
        self.is_counted |= self.was_pegged_out

    def _stop(self) -> None:
        if self.notes.end:
            self.scores = self.notes.end
            self.moments.append(Moment("end", self.dealer, (), self.scores))
        elif self.notes.stop_after is not None:
            last = max(n for n, each in enumerate(self.moments) if each.kind not in _AFTER_A_CARD)
            self.is_counted &= last + 1 + self.notes.stop_after >= len(self.moments)
            del self.moments[last + 1 + self.notes.stop_after :]
            self.scores = self.moments[-1].scores

    def _claim(self, due: Due, card: Card | None) -> Claim | None:
        for noted in self._claims:
            is_for_card = find(card, [noted.card]) if card and noted.card else card is noted.card
            if (noted.claim.seat, noted.source) == (due.seat, due.source) and is_for_card:
                self._claims.remove(noted)
                self._stated.append((due, noted.claim))
                return noted.claim
        return None

    def _stages(self) -> Iterator[list[Totals]]:
        rules = self.rules

        def stage(*outcomes: Sequence[Peg]) -> list[Totals]:
            return [
                frozenset(
                    sum(points for seat, _, points in pegs if rules.side_of(seat) == side)
                    for pegs in outcomes
                )
                for side in range(rules.sides)
            ]

        for each in self.moments:
            if each.kind == "cut" and not self.starter:
                yield stage([], [(self.dealer, "heels", HEELS)])
            elif each.kind not in ("hand", "crib"):
                yield from (stage([peg]) for peg in each.pegs)
        if not self.play_is_over:
            laid = [rules.side_of(each.seat) for each in self.moments if each.kind == "play"]
            cards = rules.hand_size * rules.seats // rules.sides
            most = [_MOST_FOR_A_CARD * (cards - laid.count(side)) for side in range(rules.sides)]
            yield [frozenset(range(points + 2)) for points in most]  # a go may be due as well
        claims = {(due.seat, due.source): claim for due, claim in self._stated}
        for seat, source in self._counts():
            due, claim = Due(seat, source, Count()), claims.get((seat, source), Claim(seat))
            worths = [Count((Item("run", (), total),)) for total in self.totals(seat, source)]
            settled = [settle(replace(due, count=worth), claim, rules) for worth in worths]
            yield stage(*(pegs[:1] for pegs in settled))
            yield stage(*(pegs[1:] for pegs in settled))  # muggins, if the game has not ended
