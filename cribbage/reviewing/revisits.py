"""What went wrong in a person's recent games, for the trainer to ask again."""

from contextlib import suppress
from dataclasses import dataclass

from cribbage.actions import Discard, Play
from cribbage.cards import Card
from cribbage.count import Count
from cribbage.errors import IllegalError, MalformedError
from cribbage.reviewing.decisions import cards_of, miscounts, replay
from cribbage.reviewing.leaks import LEAKS, slips_in
from cribbage.reviewing.studies import catch_up, findings
from cribbage.storage import Profile
from cribbage.storage.library import Library
from cribbage.storage.own_games import OwnGames, question_id
from cribbage.view import View


@dataclass(frozen=True)
class CostlyDecision:
    id: str
    """The same every time."""
    game_id: str
    view: View
    chosen: tuple[Card, ...]
    kind: str
    """A key of `coach.MISTAKES`."""
    points_lost: float


@dataclass(frozen=True)
class MissedCount:
    id: str
    game_id: str
    hand: tuple[Card, ...]
    starter: Card
    crib: bool
    count: Count
    claim: int


def recent_mistakes(profile: Profile, games: int = 5) -> list[CostlyDecision]:
    """The costly discards and plays of the latest games, newest game first."""
    catch_up(profile, LEAKS, games)
    costly = []
    for game_id, found in findings(profile, LEAKS, games).by_game.items():
        slips = {slip.action: slip for slip in slips_in(found) if slip.costly}
        if not slips:
            continue
        for index, position, action in replay(Library(profile).get(game_id).game()):
            if (slip := slips.get(index)) and isinstance(action, Discard | Play):
                view, key = position.view(action.seat), question_id(game_id, index)
                costly.append(
                    CostlyDecision(key, game_id, view, cards_of(action), slip.kind, slip.points)
                )
    return costly


def missed_counts(profile: Profile, games: int = 20) -> list[MissedCount]:
    """The hands and cribs that the person counted wrongly in the latest games."""
    missed = []
    for game_id, seat in OwnGames(profile).latest(games):
        with suppress(IllegalError, MalformedError):  # a damaged record has nothing to teach
            game = Library(profile).get(game_id).game()
            for miscount in miscounts(game):
                due, deal = miscount.due, game.deals[miscount.deal - 1]
                if due.seat == seat and deal.starter and not due.count.in_play:
                    crib, key = due.source == "crib", question_id(game_id, miscount.action)
                    hand = deal.crib if crib else deal.kept(due.seat)
                    counted = (hand, deal.starter, crib, due.count, miscount.stated)
                    missed.append(MissedCount(key, game_id, *counted))
    return missed
