"""Questions about the rules of a deal. The engine is played forward to find each answer."""

from dataclasses import replace
from typing import Any

from cribbage.actions import Claim, CutForDeal, Due, Phase, settle
from cribbage.counting import reasons
from cribbage.course.layout import HAND_KEYS, POSITION_KEYS, Table, read_choice
from cribbage.course.staging import YOU, YOUR_HAND, take_forced_steps
from cribbage.course.steps.base import NumberQuestion, OptionQuestion, Reply
from cribbage.course.steps.counts import whole_count
from cribbage.engine import Game
from cribbage.errors import IllegalError, MalformedError
from cribbage.rules import CRIB_SIZE
from cribbage.scene import Row, Scene
from cribbage.scene.viewer import EXAMPLE_NAMES as NAMES
from cribbage.scoring import BEST_HAND, score_play
from cribbage.support.checks import required


class Who(OptionQuestion):
    """Who deals, owns the crib, pegs his heels, plays next, counts first or wins."""

    keys = (*POSITION_KEYS, "cards", "ask")

    def _set_up(self, table: Table) -> None:
        rulings = {
            "deals": self._deals,
            "owns the crib": self._owns_crib,
            "pegs heels": self._pegs_heels,
            "plays": self._plays,
            "counts": self._counts,
            "wins": self._wins,
        }
        self.options = NAMES[: self.layout.rules.seats]
        seat, self._why = rulings[read_choice(table, "ask", rulings)]()
        self.answer = NAMES[seat]

    def judge(self, answer: str) -> Reply:
        return Reply(answer == self.answer, self._why)

    def _deals(self) -> tuple[int, str]:
        game, cards = Game(self.layout.rules), self.layout.cards
        game.apply(CutForDeal(cards))
        if game.dealer is None:
            raise IllegalError("The lowest cards are of one rank, so they would cut again.")
        self.scene = replace(self.scene, rows=(Row("The cut", cards, captions=self.options),))
        self.advice = "The lowest rank deals, and the ace is lowest of all."
        lowest = cards[game.dealer]
        ace = " An ace is always low." if lowest.rank == 1 else ""
        return game.dealer, f"The lowest rank deals, and here that is {lowest.label}.{ace}"

    def _owns_crib(self) -> tuple[int, str]:
        self.advice = "See who dealt."
        self._before_the_play()
        dealer = self._deal().dealer
        return dealer, f"The crib always belongs to the dealer. {NAMES[dealer]} dealt."

    def _pegs_heels(self) -> tuple[int, str]:
        self.advice = "It makes no difference who cut."
        self._before_the_play()
        for event in self._deal().game().events:
            if event.source == "heels":
                return event.seat, f"His heels goes to the dealer. {NAMES[event.seat]} dealt."
        raise IllegalError("His heels needs a jack as the starter.")

    def _plays(self) -> tuple[int, str]:
        self.advice = "See who dealt, who laid the last card, and who has said go."
        game = self._deal().game()
        take_forced_steps(game)
        deal = game.deals[-1]
        if game.phase is not Phase.PLAY or game.turn is None:
            raise IllegalError("The play is over, so nobody plays next.")
        if not deal.played:
            why = f"{NAMES[deal.dealer]} dealt, and the player after the dealer always leads."
        elif not deal.pile:
            self.scene = self._deal().scene(game, ended_pile=True)
            last = NAMES[deal.played[-1][0]]
            why = f"{last} laid the last card, so the next player with cards starts the new count."
        elif deal.said_go:
            why = "A player who has said go sits out the rest of that count. The others play on."
        else:
            why = f"{NAMES[deal.played[-1][0]]} laid the last card, and turns go round in order."
        return game.turn, why

    def _counts(self) -> tuple[int, str]:
        self.advice = "See who dealt."
        game = self._at_show()
        assert game.due is not None
        dealer = NAMES[game.deals[-1].dealer]
        why = "Counting starts with the player after the dealer, and the dealer comes last."
        return game.due.seat, f"{dealer} dealt. {why}"

    def _wins(self) -> tuple[int, str]:
        self.advice = "Count in order: the dealer’s hand and crib come last, if the game lasts."
        game = self._at_show()
        if not (self._deal().crib and self.layout.starter and self.layout.scores):
            raise MalformedError("To ask who wins, give starter, crib_cards and scores.")
        assert game.due is not None
        told = [f"{self._deal().viewer.who(game.due.seat).does('count')} first."]
        while game.phase is Phase.SHOW:
            told.append(self._deal().tell(game, Claim(game.turn or 0))[0])
        if game.winner is None:
            raise IllegalError(f"Nobody wins in this show: it ends at {list(game.scores)}.")
        return game.events[-1].seat, " ".join(told)

    def _before_the_play(self) -> None:
        position = self._deal()
        crib = Row("The crib", (None,) * CRIB_SIZE)
        hand = Row(YOUR_HAND, position.hands[YOU], position.starter)
        self.scene = Scene(rows=(crib, hand), note=position.who_dealt)

    def _at_show(self) -> Game:
        if not self._deal().at_show:
            raise MalformedError("This question is about the show: add at_show = true.")
        return self._deal().game()


class Hole(NumberQuestion):
    """Where your peg lands after a hand."""

    keys = (*HAND_KEYS, "scores")
    label = "Hole"
    advice = "Count the hand first. Then count on that far from your front peg."

    def _set_up(self, table: Table) -> None:
        self._count = whole_count(self.layout)
        self._front = self._scores()[YOU]
        self.answer = self._front + self._count.total
        if self.answer > 99:
            raise IllegalError("The number pad takes two digits: keep the peg under 100.")
        if self.answer > self.layout.rules.target:
            raise IllegalError("This hand would pass the game hole. Start further back.")

    def judge(self, answer: int) -> Reply:
        total, front = self._count.total, self._front
        if answer == self.answer:
            moved = self.layout.board([(front, answer), *self._scores()[1:]])
            scene = replace(self.scene, board=moved, counted=self._count)
            return Reply(True, f"The hand scores {total}, and {front} + {total} = {answer}.", scene)
        if answer <= front:
            return Reply(False, f"Your front peg is at {front} already. Add the hand to that.")
        went = f"That moves your peg on {answer - front}"
        truth = f"counts like this: {self._count.spoken}" if total else "scores nothing"
        return Reply(False, f"{went}, but the hand {truth}.")


class Games(NumberQuestion):
    """How many games a win is worth."""

    keys = ("scores",)
    label = "Games"
    advice = "Find the loser’s peg. Has it passed each line marked S?"

    def _set_up(self, table: Table) -> None:
        rules, scores = self.layout.rules, self._scores()
        if scores.count(rules.target) != 1:
            raise IllegalError(f"One of scores must be {rules.target}: the winner’s.")
        self.answer = rules.games_won(min(scores))

    def judge(self, answer: int) -> Reply:
        loser, lines = min(self._scores()), self.layout.rules.skunk_lines
        short = [line for line in lines if loser <= line]
        if not lines:
            why = "Skunks are not being counted, so the loser’s score makes no difference."
        elif not short:
            why = f"The loser reached {loser}, which is past the skunk line at {lines[0]}."
        else:
            name = "a skunk" if len(short) == 1 else "a double skunk"
            why = f"The loser stopped at {loser}, which is not past {short[-1]}: that is {name}."
        return Reply(answer == self.answer, why)


class Muggins(NumberQuestion):
    """What you take when Hazel states a total for her hand, or for her card on the pile."""

    keys = (*HAND_KEYS, "pile", "claim")
    advice = "Count it yourself, and compare your total with Hazel’s."

    def _set_up(self, table: Table) -> None:
        layout, hazel = self.layout, 1
        self._claim = required(table, "claim", int)
        if not 0 <= self._claim <= BEST_HAND:
            raise MalformedError(f"claim is what Hazel says, from 0 to {BEST_HAND}.")
        if layout.pile:
            if not layout.rules.club:
                raise IllegalError("Muggins covers the play only in club counting: club = true.")
            due = Due(hazel, "play", score_play(layout.pile))
        else:
            due = Due(hazel, "hand", whole_count(layout))
            label = f"{NAMES[hazel]}’s {'crib' if layout.crib else 'hand'}"
            self.scene = replace(self.scene, rows=(self.scene.rows[-1]._replace(label=label),))
        self._count = due.count
        self.scene = replace(self.scene, note=f"Hazel claims {self._claim}")
        pegged = settle(due, Claim(hazel, self._claim, YOU), replace(layout.rules, muggins=True))
        self.answer = sum(points for seat, _, points in pegged if seat == YOU)

    def judge(self, answer: int) -> Reply:
        total = self._count.total
        claim, said = self._count.meant_by(self._claim), self._count.as_stated(self._claim)
        if answer == self.answer:
            taken = "what she missed" if total > claim else "the excess"
            why = f"You take {taken}: {answer}." if answer else "There is nothing to take."
            scene = replace(self.scene, counted=self._count)
            return Reply(True, f"It is worth {total}, and Hazel claimed {said}. {why}", scene)
        if answer and answer in (total, claim):
            return Reply(False, "Hazel keeps what she counted rightly. You take only her mistake.")
        there = reasons.inventory(self._count.items) if total else "nothing that scores"
        return Reply(False, f"I can see {there}. Add that up, and compare it with her {said}.")


class Choose(OptionQuestion):
    """A question in words, for what the engine cannot be asked."""

    keys = (*HAND_KEYS, "pile", "rows", "lift", "scores", "right")

    def _set_up(self, table: Table) -> None:
        self.answer = required(table, "right", str).strip()
        wrong: dict[str, Any] = required(table, "wrong", dict)
        # Sorted, so that the order gives nothing away.
        self.options = tuple(sorted([self.answer, *map(str.strip, wrong)], key=str.lower))
        distinct = {option.lower() for option in self.options if option}
        if not 2 <= len(self.options) == len(distinct) <= 6:
            raise MalformedError("right and wrong need from 2 to 6 different options in all.")
        if not all(required(wrong, option, str).strip() for option in wrong):
            raise MalformedError("Each option under wrong needs its reason.")

    def judge(self, answer: str) -> Reply:
        return Reply(answer == self.answer, self.own_reasons.get(answer, ""))
