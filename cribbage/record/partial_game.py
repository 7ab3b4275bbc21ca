"""A game from a real board, of which only part is known."""

from collections.abc import Iterator

from cribbage.engine import Game
from cribbage.engine.legality import check_stated
from cribbage.errors import IllegalError
from cribbage.record.notes import Notes
from cribbage.record.partial_deal import PartialDeal
from cribbage.record.tracing import Reading, agreed, readings


class PartialGame:
    """What a record gives when cards or suits are missing, or the sheet differs from the cards.

    It has a `Game`'s `rules`, `players`, `start`, `scores`, `winner`, `games_won` and
    `game_points`, and can be reviewed and written. It cannot be played on, since its hidden cards
    are not known.
    """

    def __init__(self, opening: Game) -> None:
        assert opening.dealer is not None
        self.opening = opening
        """The game as it stood before the first deal."""
        self.rules, self.players, self.start = opening.rules, opening.players, opening.start
        self.helped = opening.helped
        self.scores = opening.scores
        """The sheet's, where it gives them, and otherwise as far as the cards tell."""
        self.dealer = opening.dealer
        """Who deals next."""
        self.deals: list[PartialDeal] = []

    def __repr__(self) -> str:
        scores, names = "–".join(map(str, self.scores)), ", ".join(self.players)
        return f"<PartialGame of {self.rules.variant}: {names}, {scores}>"

    @property
    def winner(self) -> int | None:
        target = self.rules.target
        return self.scores.index(target) if target in self.scores else None

    @property
    def games_won(self) -> int:
        """1, or 2 or 4 for a skunk outside a tournament. 0 until there is a winner."""
        return 0 if self.winner is None else self.rules.games_won(min(self.scores))

    @property
    def game_points(self) -> tuple[int, ...]:
        """For each side: 2 for a win, 3 for a skunk, and 0 for a loss or until the end."""
        return self.rules.game_points(self.scores)

    def moments(self) -> Iterator[tuple[int, PartialDeal, int]]:
        """Each moment that can be told: its deal's number, the deal, and its place in that."""
        for number, deal in enumerate(self.deals, 1):
            yield from ((number, deal, place) for place in range(len(deal.moments)))

    def add(self, notes: Notes) -> None:
        """Take the next deal."""
        self._check(notes)
        lead = Reading.at_the_lead(notes, self.dealer, self.rules, self.players)
        found = readings(lead)
        if notes.end and len(found) > 1:
            found = self._allowed_by(notes.end, found)
        self.deals.append(self._deal(agreed(lead, found)))
        self.scores, self.dealer = self.deals[-1].scores, self.rules.seat_after(self.dealer)

    def _deal(self, reading: Reading) -> PartialDeal:
        is_first = not self.deals and self.start is None
        return PartialDeal(reading, self.scores, self.rules.head_start * is_first)

    def _allowed_by(self, end: tuple[int, ...], found: list[Reading]) -> list[Reading]:
        """When the game was won in the play, the sheet may show who laid the last cards."""
        if self.rules.target not in end:
            return found
        pegged = [(reading, self._deal(reading).pegged_to) for reading in found]
        exact = [reading for reading, scores in pegged if scores == end]
        within = [reading for reading, scores in pegged if all(map(int.__le__, scores, end))]
        return exact or within or found

    def _check(self, notes: Notes) -> None:
        for before, after in zip(self.scores, notes.end or self.scores, strict=True):
            if after < before:
                raise IllegalError(
                    f"A score cannot fall from {before} to {after}. Give the totals so far, "
                    "in the order of the players."
                )
        if notes.end == self.scores:
            raise IllegalError("The scores are the same as before it, but every deal has a score.")
        for _, _, claim in notes.claims:
            check_stated(claim, self.rules)
