"""What the next player is likely to hold, as the analysis board reads it."""

from cribbage.cards import Card
from cribbage.course.layout import PLAY_KEYS, Table
from cribbage.course.steps.base import OptionQuestion, Reply
from cribbage.errors import IllegalError, MalformedError
from cribbage.notation import parse_cards
from cribbage.support.checks import required
from cribbage.wording import percent

_CLEARLY = 0.1
"""How much likelier the answer has to be than the next, for the question to be fair."""


class LikeliestCard(OptionQuestion):
    keys = (*PLAY_KEYS, "among")
    advice = "Look at each card that Hazel laid. What goes well with it, and what did she pass up?"

    def _set_up(self, table: Table) -> None:
        ranks = sorted({card.rank for card in parse_cards(required(table, "among", str))})
        if not 2 <= len(ranks) <= 6:
            raise MalformedError('among is from 2 to 6 different ranks, like among = "5 8 K".')
        chances = self._deal().likely_cards()
        self._chances = {Card.of(rank).label: chances[rank - 1] for rank in ranks}
        self.options = tuple(self._chances)
        *_, second, self.answer = sorted(self.options, key=self._chances.__getitem__)
        if self._chances[self.answer] - self._chances[second] < _CLEARLY:
            raise IllegalError(f"It is too close to call between {second} and {self.answer}.")

    @property
    def position(self) -> str:
        return str(self._deal().seen())

    def judge(self, answer: str) -> Reply:
        chance = f"The chance that Hazel holds that rank is {percent(self._chances[answer])}"
        if answer == self.answer:
            return Reply(True, f"{chance}, the highest of these.")
        return Reply(False, f"{chance}. Another of these is likelier.")
