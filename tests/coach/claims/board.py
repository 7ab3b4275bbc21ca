"""What the coach says of the board."""

from statistics import fmean as mean

from pytest import approx

from cribbage.coach import ranked
from tests.coach.claims.reading import CHANCE, could_hold, names, says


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
