"""Any moment of a game as one seat knows it, and the line of text that says it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from cribbage.actions import Phase
from cribbage.cards import ANY_TEN, Card, Hand
from cribbage.deal import DealState
from cribbage.deduction import find, replayed
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.notation import GO, Cards, one_card, parse_dealt, parse_play
from cribbage.position_line import DEALER_WORDS, arguments_in, scores_in
from cribbage.rules import STANDARD, Rules, check_rules
from cribbage.scoring import count_play, go_point
from cribbage.support import checks
from cribbage.view import View, in_play
from cribbage.wording import counted, listed

DEALERS = {2: (True, False), 3: (True, "left", False), 4: (True, "left", "partner", False)}


@dataclass(frozen=True, init=False, repr=False)
class Position:
    """Your cards, and whatever else you know. You are seat 0, and seat 1 is on your left.

    `hand` is the cards dealt, or the cards kept, played or not. Suits are optional.
    `dealer` is True if you deal and False if you lead; with more players it may be "left" or
    "partner". `play` is every card laid in this deal, with "go" where a pass cannot be deduced.
    `scores` has yours first, as they stand now. `shown` is each hand turned up in the show, the
    last being the one to count.

    >>> position = Position("8 9 10 10", dealer=True, play="8", scores=(34, 36))
    >>> print(position)
    8 9 10 10; dealer; play 8; score 34-36
    >>> position.turn, position.count
    (0, 8)
    """

    hand: Hand
    dealer: bool | str | None
    laid_away: Hand
    starter: Card | None
    play: tuple[Card | str, ...]
    """With every go written out."""
    shown: tuple[Hand, ...]
    scores: tuple[int, ...] | None
    rules: Rules
    phase: Phase = field(compare=False)
    turn: int | None = field(compare=False)
    """The seat that is to lay away, play, say go or count."""
    _deal: DealState = field(compare=False)

    def __init__(
        self,
        hand: Cards = "",
        dealer: bool | str | None = None,
        *,
        play: Cards = "",
        scores: Sequence[int] | None = None,
        laid_away: Cards = "",
        starter: Cards | None = None,
        shown: Iterable[Cards] = (),
        rules: Rules = STANDARD,
    ) -> None:
        check_rules(rules)
        kept, away = _kept(parse_dealt(hand), parse_dealt(laid_away), rules)
        turned = None if starter is None else one_card(starter)
        dealer, laid = _checked_dealer(dealer, kept, rules), parse_play(play)
        if ANY_TEN in (*kept, *away, turned, *laid):
            raise MalformedError("In the play it matters which ten-card x is. Write 10, J, Q or K.")
        if len(kept) != rules.hand_size and (laid or turned):
            raise IllegalError(
                f"The starter and the play come after the discard. Give the {rules.hand_size} "
                "cards kept, or say which were laid away."
            )
        seat = 0 if dealer is None else DEALERS[rules.seats].index(dealer)
        replay = replayed(kept, away, turned, seat, rules, laid)
        values = {
            "hand": kept,
            "dealer": dealer,
            "laid_away": away,
            "starter": turned,
            "play": tuple(replay.written),
            "shown": replay.shown(map(parse_dealt, shown)),
            "scores": _checked_scores(scores, rules),
            "rules": rules,
            "_deal": replay.deal,
        }
        vars(self).update(values)
        vars(self).update(zip(("phase", "turn"), self._awaited(replay.turn), strict=True))

    @staticmethod
    def of(view: View, shown: Iterable[Hand] = ()) -> Position:
        """The position that a player's `View` describes."""
        rules, play = view.rules, list[Card | str](card for _, card in view.played)
        for go in reversed(view.goes):
            play.insert(go.after, GO)
        if view.played and not view.pile:
            play.append(GO)  # whoever laid the last card could lay no more
        return Position(
            view.kept,
            DEALERS[rules.seats][(view.dealer - view.seat) % rules.seats],
            play=play,
            scores=view.scores[view.side :] + view.scores[: view.side],
            laid_away=view.laid_away,
            starter=view.starter,
            shown=shown,
            rules=rules,
        )

    def view(self) -> View:
        """What a player in this seat would be given. Without scores, this is the first deal."""
        if self.phase is Phase.PLAY:
            return self.next_view()
        return self._deal.view(0, self.scores or self.pegged, self.rules, ())

    def next_view(self) -> View:
        """The view to judge. Unlike `view`, it goes past a cut that is awaited, to the lead."""
        if self.phase not in (Phase.CUT, Phase.PLAY):
            return self.view()
        legal = self._deal.playable(0) if self.turn == 0 else ()
        return in_play(self._deal.view(0, self.scores or self.pegged, self.rules, legal))

    @property
    def count(self) -> int:
        """The running count."""
        return self._deal.count

    @property
    def piles(self) -> tuple[Hand, ...]:
        """The cards of each count so far. The last is the one under way, and may be empty."""
        return (*self._deal.finished_piles, self._deal.pile)

    @property
    def pegged(self) -> tuple[int, ...]:
        """What each side has pegged in this play so far, yours first. His heels is not in it."""
        totals, seats = [0] * self.rules.sides, (seat for seat, _ in self._deal.played)
        for number, pile in enumerate(self.piles, 1):
            for laid in range(1, len(pile) + 1):
                side = self.rules.side_of(next(seats))
                totals[side] += count_play(pile[:laid]).total
            if number < len(self.piles):
                totals[side] += sum(item.points for item in go_point(pile))
        return tuple(totals)

    def after(self, move: Cards) -> Position:
        """The position once you lay these cards away, or once the next card or "go" is laid.

        >>> print(Position("8 9 10 10", dealer=True, play="8", scores=(34, 36)).after("8"))
        8 9 10 10; dealer; play 8 8; score 36-36
        """
        if self.phase is Phase.DISCARD:
            return self.changed(laid_away=move)
        if self.phase not in (Phase.CUT, Phase.PLAY):
            raise IllegalError("No card can be laid in this position.")
        if len(laid := parse_play(move)) != 1:
            raise MalformedError(f"A move in the play is one card or “go”, not {quoted(move)}.")
        following = self.changed(play=[*self.play, *laid])
        if self.scores is None:
            return following
        sides = zip(self.scores, self.pegged, following.pegged, strict=True)
        scores = [min(score + now - before, self.rules.target) for score, before, now in sides]
        return following.changed(scores=scores)

    def changed(self, **changes: Any) -> Position:
        """The same position, with other values for some of its arguments."""
        kept = ("hand", "dealer", "play", "scores", "laid_away", "starter", "rules")
        return Position(**{name: getattr(self, name) for name in kept} | changes)

    def __str__(self) -> str:
        rules, first_up = self.rules, len(self.shown) == 1 and not self.rules.single_count
        clauses = {
            "": _written(self.hand) or "no cards",
            DEALER_WORDS.get(self.dealer or False, ""): self.dealer is not None,
            "laid away": _written(self.laid_away),
            "starter": _written([self.starter] if self.starter else []),
            "play": _written(self.play),
            "shown": "" if first_up else " / ".join(map(_written, self.shown)),
            "score": "-".join(map(str, self.scores or ())),
            rules.variant: rules.variant != STANDARD.variant,
            f"to {rules.target}": rules.target != Rules(rules.variant).target,
            **dict.fromkeys(rules.options, True),
        }
        said = (word if it is True else f"{word} {it}" for word, it in clauses.items() if it)
        return "; ".join(said).strip()

    def __repr__(self) -> str:
        return f"parse_position({str(self)!r})"

    def _awaited(self, to_play: int | None) -> tuple[Phase, int | None]:
        rules, dealer = self.rules, self._deal.dealer
        if rules.target in (self.scores or ()):
            return Phase.OVER, None
        if not self.hand:
            return (Phase.CUT_FOR_DEAL, None) if self.dealer is None else (Phase.DEAL, dealer)
        if len(self.hand) == rules.cards_dealt:
            return Phase.DISCARD, 0
        if self.laid_away and not (self.starter or self.play):
            return Phase.CUT, rules.seat_after(dealer)
        if to_play is not None:
            return Phase.PLAY, to_play
        return Phase.SHOW, (*rules.seats_after(dealer), dealer)[max(len(self.shown) - 1, 0)]


def parse_position(text: str) -> Position:
    """Read the line that `str(position)` writes. After the hand, its parts come in any order."""
    return Position(**arguments_in(text))


def as_position(given: object) -> Position:
    if isinstance(given, str):
        return parse_position(given)
    if not isinstance(given, Position):
        raise MalformedError(
            f'A position is a Position, game.position(seat) or text like "4 5 6 J; pone", '
            f"not {quoted(given)}."
        )
    return given


def _written(cards: Iterable[Card | str]) -> str:
    return " ".join(str(card).replace("T", "10") for card in cards)


def _kept(hand: Hand, laid_away: Hand, rules: Rules) -> tuple[Hand, Hand]:
    """The hand without its discard, and the discard."""
    if len(laid_away) not in (0, rules.cards_laid_away):
        wanted = counted(rules.cards_laid_away, "card")
        raise IllegalError(f"A {rules.variant} discard is {wanted}, not {len(laid_away)}.")
    if len(hand) not in (rules.hand_size, rules.cards_dealt) and (hand or laid_away):
        raise IllegalError(
            f"A hand is the {rules.cards_dealt} cards dealt or the {rules.hand_size} kept, "
            f"not {len(hand)}."
        )
    kept, away = list(hand), []
    for card in laid_away:
        own = find(card, kept) if len(hand) == rules.cards_dealt else card
        if own is None:
            raise IllegalError(f"{card} is laid away, but is not one of the cards dealt.")
        away.append(own)
        if len(hand) == rules.cards_dealt:
            kept.remove(own)
    return tuple(sorted(kept)), tuple(sorted(away))


def _checked_dealer(dealer: object, hand: Hand, rules: Rules) -> bool | str | None:
    dealer = checks.plain(dealer)
    if dealer is None and not hand:
        return None
    for known in DEALERS[rules.seats]:
        if dealer == known:
            return known
    if dealer is None:
        raise MalformedError("Say who deals: “dealer” if the crib is yours, or “pone” if you lead.")
    choices = listed(map(repr, DEALERS[rules.seats]), "or")
    raise MalformedError(
        f"Say who deals, as “dealer” or “pone”. dealer is {choices}, not {quoted(dealer)}."
    )


def _checked_scores(scores: object, rules: Rules) -> tuple[int, ...] | None:
    given = scores_in(scores) if isinstance(scores, str) else checks.plain(scores)
    if given is None:
        return None
    if not isinstance(given, list | tuple) or len(given) != rules.sides:
        raise MalformedError(f"scores is {rules.sides} numbers, yours first, not {quoted(scores)}.")
    checked = tuple(checks.whole_number("A score", each, 0, rules.target) for each in given)
    if checked.count(rules.target) > 1:
        raise IllegalError(f"Only one side can reach {rules.target}.")
    return checked
