"""Reads the coach's sentences back, and checks each against the position by brute force.

A sentence that no pattern here knows is a failure, so new wording cannot go unchecked.
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean as mean

from pytest import approx

from cribbage import Card, View, analyze_discard
from cribbage.cards import RANK_NAMES
from cribbage.coach import Choice, ranked
from cribbage.scoring import count_hand, count_play

RANK = r"(?:ace|jack|queen|king|10|[2-9])"
FIGURE = r"(\d+\.\d+)"
CHANCE = r"(?:under |over )?([\d.]+)%"
GIFT = r"(a pair|a fifteen|a 5|the start of a run)"
CHECKS = {}


@lru_cache
def shows(view, discard):
    kept = [card for card in view.hand if card not in discard]
    return [count_hand(kept, starter).total for starter in view.unseen]


@lru_cache
def analysis(view):
    return analyze_discard(view.hand, view.owns_crib, rules=view.rules)


@dataclass
class Position:
    view: View
    good: Choice
    """The choice that is being recommended."""
    poor: Choice | None = None

    def kept(self, choice):
        return [card for card in self.view.hand if card not in choice.cards]

    def shows(self, choice):
        return shows(self.view, choice.cards)

    def crib(self, choice):
        return analysis(self.view).option(choice.cards).crib

    def after(self, *cards):
        pile = (*self.view.pile, *cards)
        assert sum(card.value for card in pile) <= 31
        return count_play(pile)

    def held(self, name):
        return next(card for card in self.view.hand if card.rank_name == name)

    def replies(self, card):
        room = 31 - self.view.count - card.value
        return [
            (other, self.after(card, other)) for other in self.view.unseen if other.value <= room
        ]

    def needs(self):
        view = self.view
        rivals = [score for side, score in enumerate(view.scores) if side != view.side]
        return view.rules.target - view.scores[view.side], view.rules.target - max(rivals)

    @property
    def card(self):
        return self.good.cards[0]


def check(text, position):
    for sentence in re.split(r"(?<=[.!]) (?=[A-Z])", text):
        found = [(p, m) for p in CHECKS if (m := re.fullmatch(rf"(?:{p})\.", sentence))]
        assert found, f"nothing checks {sentence!r}"
        pattern, match = found[0]
        assert CHECKS[pattern](position, *match.groups()), (sentence, position)


def says(pattern):
    return lambda function: CHECKS.setdefault(pattern, function)


def about(figure, value):
    return abs(float(figure) - value) < 0.0501


def bare(name):
    return Card.of(RANK_NAMES.index(name) + 1)


def names(at, words, choice):
    """Whether the words pick out these cards of the hand, and no others."""
    wanted = re.findall(rf"({RANK})(?: of (\w+))?", words)
    meant = {
        card
        for card in at.view.hand
        for rank, suit in wanted
        if card.rank_name == rank and (not suit or card.name.endswith(suit))
    }
    return meant == set(choice.cards)


def makes(count, words, total):
    kinds = {"pair" if "kind" in part else part.split()[:2][-1] for part in words.split(" and ")}
    return count.total == int(total) and kinds == {item.kind for item in count.items}


def is_gift(words, cards):
    ranks = sorted(card.rank for card in cards)
    return {
        "a pair": len(ranks) == 2 and ranks[0] == ranks[-1],
        "a fifteen": sum(card.value for card in cards) == 15,
        "a 5": 5 in ranks,
        "the start of a run": ranks[-1] - ranks[0] == 1,
    }[words]


@says(r"(?:Better to |Master would )?(?:[Ll]ay away|[Ll]ead|[Pp]lay) ((?:the|both) [\w ]+)")
def _(at, words):
    return names(at, words, at.good)


@says(r"Master would (?:lay away|lead|play) ([\w ]+), but it is too close to call")
def _(at, words):
    return names(at, words, at.good) and at.good.points - at.poor.points < 1


@says(rf"Master would \w+ ([\w ]+) for {FIGURE} more points, but at this score it barely .*")
def _(at, words, gain):
    close = at.good.win - at.poor.win < 0.01
    return close and names(at, words, at.good) and about(gain, at.good.points - at.poor.points)


# The discard


@says(rf"Your hand has (\w+) points? \w+, \w+ averages {FIGURE} with the starter(, the most .*)?")
def _(at, now, average, most):
    best = max(mean(at.shows(choice)) for choice in ranked(at.view))
    assert not most or mean(at.shows(at.good)) == approx(best)
    standing = count_hand(at.kept(at.good), None).total
    return standing == int(now.replace("no", "0")) and about(average, mean(at.shows(at.good)))


@says(rf"You could keep {FIGURE} more, but (?:this adds|that would add) {FIGURE} to (\w+) crib")
def _(at, given_up, change, whose):
    best = max(mean(at.shows(choice)) for choice in ranked(at.view))
    biggest = [choice for choice in ranked(at.view) if mean(at.shows(choice)) == approx(best)]
    sign = 1 if whose == "your" else -1
    return (
        about(given_up, best - mean(at.shows(at.good)))
        and at.view.owns_crib == (whose == "your")
        and any(about(change, sign * (at.crib(at.good) - at.crib(other))) for other in biggest)
    )


@says(rf"You could keep {FIGURE} more, but the crib and the play together make up for it")
def _(at, given_up):
    biggest = max(ranked(at.view), key=lambda choice: choice.hand)
    return about(given_up, biggest.hand - at.good.hand) and at.good.points >= biggest.points


@says(rf"Your crib gets {GIFT}")
def _(at, gift):
    return at.view.owns_crib and is_gift(gift, at.good.cards)


@says(r"The two that go are too far apart to share a run in their crib")
def _(at):
    low, high = sorted(card.rank for card in at.good.cards)
    return not at.view.owns_crib and high - low + 1 > 5


@says(rf"That leaves a hand that averages {FIGURE}")
def _(at, average):
    return about(average, mean(at.shows(at.poor)))


@says(r"You can keep a better one")
def _(at):
    return mean(at.shows(at.good)) > mean(at.shows(at.poor))


@says(rf"Your hand would average {FIGURE} instead of {FIGURE}")
def _(at, good, poor):
    better, worse = mean(at.shows(at.good)), mean(at.shows(at.poor))
    return about(good, better) and about(poor, worse) and float(good) > float(poor)


@says(rf"The crib is yours, and with that it averages only {FIGURE}")
def _(at, average):
    return at.view.owns_crib and about(average, at.crib(at.poor))


@says(rf"(?:With\w* {GIFT} [a-z ]+, )?(\w+) crib would average {FIGURE} instead of {FIGURE}")
def _(at, gift, whose, good, poor):
    own = at.view.owns_crib
    richer, poorer = (at.good, at.poor) if own else (at.poor, at.good)
    return (
        own == (whose.lower() == "your")
        and (not gift or (is_gift(gift, richer.cards) and not is_gift(gift, poorer.cards)))
        and about(good, at.crib(at.good))
        and about(poor, at.crib(at.poor))
        and (float(good) > float(poor) if own else float(good) < float(poor))
    )


@says(rf"(?:That puts {GIFT} in their crib, and it|With that, their crib) averages {FIGURE}")
def _(at, gift, average):
    named = not gift or is_gift(gift, at.poor.cards)
    return named and not at.view.owns_crib and about(average, at.crib(at.poor))


@says(r"You can give less away")
def _(at):
    return at.crib(at.good) < at.crib(at.poor)


@says(r"The cards that you would keep do poorly in the play")
def _(at):
    return at.poor.pegging < at.good.pegging


@says(rf"The cards you keep would do about {FIGURE} better in the play")
def _(at, gain):
    return about(gain, at.good.pegging - at.poor.pegging)


@says(rf"Hand, crib and play together come to {FIGURE} more")
def _(at, gain):
    return about(gain, at.good.points - at.poor.points)


# The board


@says(r"The board changes the answer: for points alone, you would \w+ ([\w ]+)")
def _(at, words):
    at.poor = max(ranked(at.view), key=lambda choice: choice.points)
    return names(at, words, at.poor) and at.poor.points > at.good.points


@says(r"The board decides this one|That is fine for points, but look at the board: .*")
def _(at):
    return at.good.win > at.poor.win and at.good.points - at.poor.points < 0.5


@says(rf"Your chance of winning is {CHANCE} rather than {CHANCE}")
def _(at, *figures):
    chances = [100 * at.good.win, 100 * at.poor.win]
    return chances[0] > chances[1] and list(map(float, figures)) == approx(chances, abs=1)


@says(r"The game may end in the play, and these cards do better there")
def _(at):
    return min(at.needs()) <= 10 and at.good.pegging > at.poor.pegging


@says(r"(?:You need (\d+) to win|You are behind), and this hand reaches (\w+) with more starters")
def _(at, needed, total):
    mine, theirs = at.needs()
    good, poor = (
        sum(show >= int(needed or total) for show in at.shows(choice))
        for choice in (at.good, at.poor)
    )
    return good > poor and (int(needed) == mine if needed else mine > theirs)


@says(r"(?:They need only (\d+) to win|You are ahead), and this gives their crib less")
def _(at, needed):
    mine, theirs = at.needs()
    less = not at.view.owns_crib and at.crib(at.good) < at.crib(at.poor)
    return less and (int(needed) == theirs if needed else mine < theirs)


@says(r"You are behind, and this keeps more in your hand")
def _(at):
    mine, theirs = at.needs()
    return mine > theirs and mean(at.shows(at.good)) > mean(at.shows(at.poor))


@says(r"You need only (\d+), and this card pegs (\d+)")
def _(at, needed, total):
    return at.needs()[0] == int(needed) <= int(total) == at.after(at.card).total


@says(r"They need only (\d+), and fewer cards peg that much after this one")
def _(at, needed):
    good, poor = (
        sum(count.total >= int(needed) and could_hold(at, card) for card, count in at.replies(laid))
        for laid in (at.card, at.poor.cards[0])
    )
    return at.needs()[1] == int(needed) and good < poor


@says(r"Holding them back matters most here, and this card offers them less")
def _(at):
    return at.good.reply < at.poor.reply


@says(r"Your own holes matter most here, and this card pegs (\d+) at once")
def _(at, total):
    return at.after(at.card).total == int(total) > at.after(*at.poor.cards).total


# The play


def could_hold(at, card):
    """Whether the card is possible for some opponent, given the goes that they have said."""
    view = at.view
    rivals = [s for s in range(view.rules.seats) if view.rules.side_of(s) != view.side]
    laid = [seat for seat, _ in view.played]
    for seat in view.rules.seats_after(view.seat):
        said = [go for go in view.goes if go.seat == seat]
        passed = any(go.after > len(laid) - len(view.pile) for go in said)
        if laid.count(seat) < view.rules.hand_size and not passed:
            return seat in rivals and all(go.count + card.value > 31 for go in said)
    return False


@says(rf"(?:It|The ({RANK})) makes the count (\d+)(, too low|: past fifteen, and too low) for .*")
def _(at, name, count, why):
    total = at.view.count + at.card.value
    reachable = {total + value for value in range(1, 11)} & {15, 31}
    named = not name or at.card.rank_name == name
    return named and total == int(count) and not reachable and (total > 15) == ("past" in why)


@says(r"It makes ([a-z -]+) for (\d+)(, and wins the game)?")
def _(at, words, total, wins):
    return makes(at.after(at.card), words, total) and (not wins or int(total) >= at.needs()[0])


@says(r"Another of your cards pegs (\d+) right now")
def _(at, total):
    return at.after(at.card).total == int(total) > at.after(*at.poor.cards).total


@says(r"It is your last card")
def _(at):
    return at.view.hand == at.good.cards


@says(r"It is your only card that does not pass 31")
def _(at):
    return [card for card in at.view.hand if at.view.count + card.value <= 31] == [at.card]


@says(r"The cards that you can lay are all of one rank")
def _(at):
    return {card.rank for card in at.view.legal} == {at.card.rank}


@says(rf"They can hold no card that scores on (?:it|the ({RANK}))")
def _(at, name):
    scoring = [card for card, count in at.replies(at.card) if count.total]
    return name in (None, at.card.rank_name) and not any(could_hold(at, card) for card in scoring)


@says(rf"If they peg (\d+) with an? ({RANK}), your (?:other )?({RANK}) pegs (\d+) back")
def _(at, theirs, reply, answer, mine):
    return (
        any(card.rank_name == reply and could_hold(at, card) for card in at.view.unseen)
        and any(card.rank_name == answer for card in at.kept(at.good))
        and at.after(at.card, bare(reply)).total == int(theirs)
        and at.after(at.card, bare(reply), bare(answer)).total == int(mine)
    )


@says(rf"The ({RANK}) would peg (\d+), but then an? ({RANK}) makes ([a-z -]+) for (\d+)")
def _(at, name, mine, reply, words, theirs):
    unseen = any(card.rank_name == reply for card in at.view.unseen)
    pegs = at.after(at.held(name)).total == int(mine)
    return unseen and pegs and makes(at.after(at.held(name), bare(reply)), words, theirs)


@says(rf"The ({RANK}) would peg (\d+) now, but leaves you worse placed")
def _(at, name, total):
    order = [choice.cards[0].rank_name for choice in ranked(at.view)]
    behind = order.index(name) > order.index(at.card.rank_name)
    return behind and at.after(at.held(name)).total == int(total)


@says(rf"The ({RANK}) (?:lets|would let) (a[\w, ]+) make ([a-z -]+) for (\d+)")
def _(at, name, replies, words, total):
    card = at.held(name)
    possible = {other.rank_name for other in at.view.unseen if could_hold(at, other)}
    if replies == "any 10 or picture card":
        counts = [at.after(card, Card(rank)) for rank in "TJQK"]
        return card in at.view.legal and all(
            (words, int(total)) in [(item.kind, item.points) for item in count.items]
            for count in counts
        )
    return card.rank != at.card.rank and all(
        reply in possible and makes(at.after(card, bare(reply)), words, total)
        for reply in re.findall(RANK, replies)
    )


@says(rf"It saves your ({RANK}) for later, when only a low card may fit")
def _(at, name):
    return at.held(name).value == min(card.value for card in at.view.hand) < at.card.value


@says(rf"Over the rest of the play it does about {FIGURE} better( than any other card)?")
def _(at, gain, than_all):
    others = [choice for choice in ranked(at.view) if choice.cards[0].rank != at.card.rank]
    rival = max(other.points for other in others) if than_all else at.poor.points
    return about(gain, at.good.points - rival) and float(gain) > 0


@says(r"Think of your later cards too: another order does better over the rest of the play")
def _(at):
    return at.good.points > at.poor.points


@says(r"None of your cards pegs now, and this one is as good as any")
def _(at):
    best = ranked(at.view)[0]
    equal = (at.good.win, at.good.points) == approx((best.win, best.points))
    return equal and not any(at.after(card).total for card in at.view.legal)


@says(rf"No card can make fifteen from (?:it|the ({RANK}))")
def _(at, name):
    fifteens = [card for card in at.view.unseen if at.view.count + at.card.value + card.value == 15]
    return name in (None, at.card.rank_name) and not fifteens
