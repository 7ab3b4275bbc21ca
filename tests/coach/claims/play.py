"""What the coach says of the play."""

import re

from pytest import approx

from cribbage import Card
from cribbage.coach import ranked
from tests.coach.claims.reading import (
    FIGURE,
    RANK,
    about,
    bare,
    could_hold,
    makes,
    says,
)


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
