"""The steps of a game that is known in part. A card that is not known lies face down."""

from collections.abc import Iterator
from dataclasses import replace

from cribbage.analysis.winning import win_probability
from cribbage.cards import Hand
from cribbage.coach.measures import Odds
from cribbage.position import Position
from cribbage.record.partial_deal import Moment, PartialDeal, Peg
from cribbage.reviewing.decisions import turns
from cribbage.reviewing.ledger import lead
from cribbage.reviewing.report import PartialReport
from cribbage.reviewing.steps import Step, choice_marks, figures, placed
from cribbage.rules import CRIB_SIZE, has_winning_chances
from cribbage.scene import Board, Row, Scene, Viewer, scene_of
from cribbage.scene.narrator import SCORED_FOR
from cribbage.wording import listed, named, sentence, sentences


def partial_steps(report: PartialReport) -> list[Step]:
    found = placed(_steps(report))
    for remark in (*report.unjudged, *report.doubts):
        in_deal = [step for step in found if step.deal == remark.deal]
        is_doubt = remark in report.doubts
        step = in_deal[-1 if is_doubt else 0]
        step.remarks += (remark.text,)
        step.doubted |= is_doubt
    return found


def _steps(report: PartialReport) -> Iterator[Step]:
    game, seat = report.game, report.seat
    viewer, marks = Viewer.of(game, seat, (seat,)), choice_marks(report)
    views = {turn.action: turn.view for turn in turns(game)}
    grades = {each.action: each.grade for each in report.decisions}
    odds = None
    for index, (number, deal, place) in enumerate(game.moments()):
        moment = deal.moments[place]
        if has_winning_chances(game.rules):
            chosen = Odds.of(grades[index].chosen) if index in grades else None
            odds = _certain(deal, place, seat) or chosen or odds
        if not (line := _line(viewer, deal, place)):
            continue
        mark, ahead = marks.get(index), lead(game, seat, moment.scores)
        scene = replace(_scene(viewer, deal, place), marked=mark.best if mark and mark.kind else ())
        position = str(Position.of(views[index])) if index in views else None
        yield Step(index, number, scene, line, *figures(odds, ahead, game.rules), mark, position)


def _certain(deal: PartialDeal, place: int, seat: int) -> Odds | None:
    """Where the scores alone tell them: between deals and at the end."""
    moment, target = deal.moments[place], deal.rules.target
    scores = moment.scores[seat], moment.scores[1 - seat]
    is_last = place == len(deal.moments) - 1
    if target in moment.scores and is_last:
        return Odds.at(scores, deal.rules, lambda _: float(scores[0] == target))
    if moment.kind in ("deal", "end") or (is_last and deal.is_counted):
        deals_next = (deal.dealer == seat) == (moment.kind == "deal")
        return Odds.at(scores, deal.rules, lambda it: win_probability(*it, deals_next, deal.rules))
    return None


def _line(viewer: Viewer, deal: PartialDeal, place: int) -> str:
    """Empty if nothing is known of the moment."""
    moment, rules = deal.moments[place], deal.rules
    said = _deed(viewer, deal, place)
    if not said:
        return ""
    laid = sum(each.kind == "play" for each in deal.moments[: place + 1])
    is_last_card = laid == rules.seats * rules.hand_size
    scored = [_scored(viewer, moment, peg, is_last_card) for peg in moment.pegs]
    if rules.target in moment.scores and place == len(deal.moments) - 1:
        scored.append(f"{viewer.side(moment.scores.index(rules.target)).does('win')}.")
    return sentences(said, *scored)


def _deed(viewer: Viewer, deal: PartialDeal, place: int) -> str | None:
    kind, seat, cards, scores, pegs, count, _ = deal.moments[place]
    who = viewer.who(seat)
    match kind:
        case "deal":
            dealt = deal.holdings[viewer.seat].dealt
            holds = f"{viewer.who(viewer.seat).does('hold')} {named(dealt)}" if dealt else ""
            more = ", and more" * (len(dealt) < deal.rules.cards_dealt)
            return sentences(
                f"{who.does('deal')}.", f"{who.whose} crib.", holds and f"{holds}{more}."
            )
        case "discard" if cards:
            more = ", and one that is not known" * (len(cards) < deal.rules.cards_laid_away)
            return f"{who.does('lay')} away {named(cards)}{more}."
        case "cut" if cards:
            return f"The starter is {named(cards)}."
        case "play":
            total = sum(card.value for card in deal.pile(place))
            return f"{who.does('play')} {named(cards)}. The count is {total}."
        case "go":
            return f"{who.does('say')} go."
        case "hand" | "crib" if count is not None and deal.totals(seat, kind) == {count.total}:
            return f"{who.whose} {kind}: {count.spoken}."
        case "hand" | "crib" if count is not None:
            left_out = "Without suits, flushes and nobs are left out."
            return sentences(sentence(f"{who.whose} {kind}: {count.spoken}"), left_out)
        case "hand" | "crib" if cards or pegs:
            missing = "not all of its cards are" if deal.starter else "the starter is not"
            return f"{who.whose} {kind} cannot be counted here: {missing} known."
        case "end":
            sides = (f"{viewer.side_name(side)} {score}" for side, score in enumerate(scores))
            return f"The score sheet has {', '.join(sides)}."
    return None


def _scored(viewer: Viewer, moment: Moment, peg: Peg, is_last_card: bool) -> str:
    seat, source, points = peg
    items = moment.made.items if moment.made else ()
    made = ["the go" if item.kind == "go" and not is_last_card else item.name for item in items]
    reason = SCORED_FOR.get(source) or listed(made or ["nothing"])
    if points < 0:
        return f"{viewer.who(seat).does('move')} back {-points} for {reason}."
    return f"{viewer.who(seat).does('peg')} {points or 'nothing'} for {reason}."


def _scene(viewer: Viewer, deal: PartialDeal, place: int) -> Scene:
    moment, rules = deal.moments[place], deal.rules
    is_own = moment.seat == viewer.seat
    # A discard is shown where its cards were, and anything else once it has happened.
    view = deal.view(viewer.seat, place + (moment.kind != "discard"))
    before = deal.moments[place - 1].scores if place else deal.start
    board = Board.of(viewer, list(zip(map(min, before, moment.scores), moment.scores, strict=True)))
    if view and (
        moment.kind in ("deal", "cut", "play", "go") or (moment.kind == "discard" and is_own)
    ):
        scene = scene_of(Position.of(view), viewer, ended_pile=True)
        if not scene.rows:
            own = deal.holdings[viewer.seat].uniform().laid_away
            lifted = own if moment.kind == "discard" else ()
            return replace(scene, board=board, lifted=lifted)
    empty = scene_of(Position(rules=rules), viewer)
    seats = tuple(seat._replace(dealer=seat.number == deal.dealer) for seat in empty.seats)
    rows = tuple(_rows(viewer, deal, place))
    counted = moment.made if moment.kind in ("hand", "crib") else None
    stock = None if rows else empty.stock
    return replace(empty, seats=seats, rows=rows, stock=stock, board=board, counted=counted)


def _rows(viewer: Viewer, deal: PartialDeal, place: int) -> Iterator[Row]:
    """The cards of a moment, laid in the middle, where the viewer's hand is not all known."""
    kind, seat, cards = deal.moments[place][:3]
    rules, whose = deal.rules, viewer.who(seat).whose

    def row(label: str, known: Hand, size: int) -> Row:
        return Row(label, (*known, *[None] * (size - len(known))))

    match kind:
        case "deal":
            own = viewer.who(viewer.seat).whose
            yield row(f"{own} cards", deal.holdings[viewer.seat].dealt, rules.cards_dealt)
        case "discard":
            yield row(f"{whose} discard", cards, rules.cards_laid_away)
        case "cut":
            yield Row("The starter", cards)
        case "play" | "go":
            yield Row("The play", deal.pile(place))
        case "hand" | "crib":
            size = CRIB_SIZE if kind == "crib" else rules.hand_size
            yield row(f"{whose} {kind}", cards, size)._replace(
                starter=deal.starter, crib=kind == "crib"
            )
