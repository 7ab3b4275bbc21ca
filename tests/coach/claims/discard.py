"""What the coach says of the discard."""

from statistics import fmean as mean

from pytest import approx

from cribbage.coach import ranked
from cribbage.scoring import count_hand
from tests.coach.claims.reading import FIGURE, GIFT, about, is_gift, says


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
