"""The cards behind an ending: which replies peg out, and which starters bring a hand home."""

from collections import Counter, defaultdict

from cribbage.analysis.hands import hand_scores, splits, starter_odds
from cribbage.cards import RANK_NAMES, Card
from cribbage.coach import plays
from cribbage.coach.choices import Choice, kept
from cribbage.coach.differences import VISIBLE, Part
from cribbage.coach.facts import Fact, strongest
from cribbage.coach.goals import WIN, Goal
from cribbage.coach.replies import replies
from cribbage.coach.words import a_rank, any_of, score
from cribbage.count import Count
from cribbage.players.forecasts import Replies, forecast, out_after_reply
from cribbage.players.watching import holes_to_go
from cribbage.scoring import count_hand
from cribbage.view import View, is_discard
from cribbage.wording import listed, number_word, percent, percents

_A_SHARE = 1 / 3
"""Cards are named only if they account for this much of the part that is blamed."""
_USUAL_PEGGING = 4
_SURE = 0.995
_FEARSOME = 0.1


class TheirOuts(Fact):
    """The replies after which they are sure to peg out."""

    card: Card
    outs: Replies
    safer: Card
    safer_outs: Replies
    goal: Goal = WIN

    def said(self) -> str:
        often, seldom = percents(self.outs.chance, self.safer_outs.chance)
        text, safer = f"{self._threat()} ({often} likely).", self.safer.rank_name
        if not self.safer_outs.ranks:
            return text
        if self.safer_outs.ranks == self.outs.ranks:
            return f"{text} After the {safer} that is {seldom} likely."
        cards = any_of(self.safer_outs.ranks, self.safer)
        return f"{text} After the {safer} it takes {cards} ({seldom})."

    def warned(self) -> str:
        return f"{self._threat()}."

    @property
    def ranks(self) -> tuple[int, ...]:
        return self.outs.ranks

    def _threat(self) -> str:
        cards = any_of(self.outs.ranks, self.card)
        out = self.goal.finish("they", "peg")
        return f"They are sure to {out} if they follow the {self.card.rank_name} with {cards}"


class YourOuts(Fact):
    """The replies after which this hand is sure to peg out."""

    card: Card
    outs: Replies
    goal: Goal = WIN

    def said(self) -> str:
        return (
            f"If they follow the {self.card.rank_name} with {any_of(self.outs.ranks, self.card)} "
            f"({percent(self.outs.chance)} likely), you {self.goal.finish('you', 'peg')}."
        )


class OutAfterGo(Fact):
    card: Card
    chance: float
    goal: Goal = WIN

    def said(self) -> str:
        out = self.goal.finish("you", "peg")
        how_often = "" if self.chance > _SURE else f"{percent(self.chance)} of the time "
        return f"{how_often}they cannot follow the {self.card.rank_name}, and you go on to {out}."


class Fear(Fact):
    """A reply that pegs on the worse card, and leaves them likely to go out in this deal."""

    card: Card
    ranks: tuple[int, ...]
    count: Count
    chance: float
    then_out: float
    goal: Goal = WIN

    def said(self) -> str:
        finish = self.goal.finish("they", "go") + " in this deal" * bool(self.goal.behind)
        out = f"they are then sure to {finish}"
        if self.then_out < _SURE:
            out = f"they then {finish} {percent(self.then_out)} of the time"
        fear, it = ("card to fear is", "it") if len(self.ranks) == 1 else ("danger is", "each")
        return (
            f"After the {self.card.rank_name}, the {fear} {any_of(self.ranks, self.card)} "
            f"({percent(self.chance)} likely): {it} makes {score(self.count)}, and {out}."
        )

    def warned(self) -> str:
        cards = any_of(self.ranks, self.card)
        return f"The {self.card.rank_name} lets {cards} make {score(self.count)}."


class InHand(Fact):
    """In the play: what the hand will count, and how far short that leaves this side."""

    count: int
    short: int
    own_crib: bool

    def said(self) -> str:
        if self.short <= 0:
            return f"Your hand's {self.count} is enough, if you get to count it."
        source = "from the play and the crib" if self.own_crib else "from the play"
        return f"Your hand counts {self.count}, so you want {self.short} more {source}."


class EitherKeep(Fact):
    """Both hands count enough with any starter."""

    def said(self) -> str:
        return "Either hand is enough if you get to count it, so the pegging decides."


class HeldBack(Fact):
    """The ranks that only the better discard keeps for the play, and those that only the worse."""

    better: tuple[int, ...]
    worse: tuple[int, ...]

    def said(self) -> str:
        better, worse = (
            f"{number_word(len(ranks))} {RANK_NAMES[ranks[0] - 1]}s"
            if len(set(ranks)) < len(ranks)
            else listed(map(a_rank, ranks))
            for ranks in (self.better, self.worse)
        )
        return f"You would have {better} to play with, rather than {worse}."


class Starters(Fact):
    """How often each kept hand reaches a total."""

    total: int
    better: float
    worse: float

    def said(self) -> str:
        better, worse = percents(self.better, self.worse)
        return (
            f"Your hand would make {self.total} or more with {better} of starters, up from {worse}."
        )


def setting(view: View, best: Choice, other: Choice, ending: Part) -> list[Fact]:
    """What this side's own show is worth, where that bears on the ending."""
    needed = holes_to_go(view)[0]
    if is_discard(view):
        enough = all(_reaches(view, each, needed) > _SURE for each in (best, other))
        return [EitherKeep()] if enough and "peg" in ending.name and not view.owns_crib else []
    if view.starter is None:
        return []
    count = count_hand(view.kept, view.starter).total
    waiting = ending.name.startswith("they") and count >= needed
    if ending.name in ("you_count_out", "you_go_out") or waiting:
        return [InHand(count, needed - count, view.owns_crib)]
    return []


def cards_behind(view: View, best: Choice, other: Choice, ending: Part) -> list[Fact]:
    least = _A_SHARE * ending.gain
    if is_discard(view):
        mine = ending.name.startswith("you")
        if "peg" in ending.name or (view.owns_crib and not mine):  # only the play can change these
            return _held_back(view, best, other)
        if not mine or view.owns_crib:
            return []
        starters = _starters(view, best, other, least)
        return starters if starters or best.hand > other.hand else _held_back(view, best, other)
    if "peg" in ending.name and (outs := _outs(view, best, other, least)):
        return outs
    if ending.name.startswith("you"):
        return (
            [] if best.now > other.now else plays.follow_up(view, best, other, 0, ending.gain / 2)
        )
    if (fear := _fear(view, best, other, least)) or other.reply - best.reply >= VISIBLE:
        return fear
    later = plays.follow_up(view, best, other, 0, ending.gain)
    return [fact for fact in later if isinstance(fact, plays.Shut)]


def _outs(view: View, best: Choice, other: Choice, least: float) -> list[Fact]:
    card, good, bad = best.cards[0], forecast(view, best), forecast(view, other)
    if bad.fatal.chance - good.fatal.chance >= least:
        return [TheirOuts(other.cards[0], bad.fatal, card, good.fatal)]
    welcome = good.welcome.chance - bad.welcome.chance
    after_go = good.out_after_go - bad.out_after_go
    if max(welcome, after_go) < least:
        return []
    return [
        YourOuts(card, good.welcome) if welcome > after_go else OutAfterGo(card, good.out_after_go)
    ]


def _fear(view: View, best: Choice, other: Choice, least: float) -> list[Fact]:
    """The score that adds most to their going out, unless `best` offers one much like it."""
    own = max((weight for weight, _ in _fears(view, other, best)), default=0.0)
    return strongest(_fears(view, best, other), least + max(0.0, own))


def _fears(view: View, safer: Choice, other: Choice) -> list[tuple[float, Fear]]:
    """The scores that only `other` offers, each with what it adds to their going out."""
    chances, outs = out_after_reply(view, other)
    safer_chances, safer_outs = out_after_reply(view, safer)
    pegs = {reply.rank: reply.score.total for reply in replies(view, safer)}
    alike = defaultdict(list)
    for reply in replies(view, other):
        if reply.score.total > pegs.get(reply.rank, 0) and chances[reply.rank - 1]:
            alike[score(reply.score)].append(reply)
    found = []
    for group in alike.values():
        rows = [reply.rank - 1 for reply in group]
        chance, safer_chance = float(chances[rows].sum()), safer_chances[rows].sum()
        then_out = min(1.0, float(outs[rows].sum()) / chance)
        otherwise = safer_outs[rows].sum() / safer_chance if safer_chance else safer_outs.sum()
        ranks = tuple(reply.rank for reply in group)
        fear = Fear(other.cards[0], ranks, group[0].score, chance, then_out)
        if then_out >= _FEARSOME:
            found.append((chance * (then_out - otherwise), fear))
    return found


def _starters(view: View, best: Choice, other: Choice, least: float) -> list[Fact]:
    """Pone's hand against the holes needed, or those less a little pegging."""
    needed = holes_to_go(view)[0]
    found = [
        Starters(total, _reaches(view, best, total), _reaches(view, other, total))
        for total in range(needed, max(0, needed - _USUAL_PEGGING), -1)
    ]
    return strongest([(each.better - each.worse, each) for each in found], least)


def _held_back(view: View, best: Choice, other: Choice) -> list[Fact]:
    good, poor = (Counter(card.rank for card in kept(view, each)) for each in (best, other))
    ranks = [tuple(sorted(only.elements())) for only in (good - poor, poor - good)]
    return [HeldBack(*ranks)] if ranks[0] else []


def _reaches(view: View, choice: Choice, total: int) -> float:
    """How often the starter brings the kept hand to at least this total."""
    discards = [sorted(discard) for _, discard in splits(view.hand, view.rules)]
    scores = hand_scores(view.hand, view.rules)[discards.index(sorted(choice.cards))]
    return float((scores >= total) @ starter_odds(view.hand))
