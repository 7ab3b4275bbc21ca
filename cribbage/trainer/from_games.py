"""Points missed and mistakes made in real games, put on the schedule as questions."""

import json
from contextlib import suppress
from dataclasses import asdict

from cribbage.counting.hands import Hand
from cribbage.counting.show import judge_total
from cribbage.engine import Game
from cribbage.errors import IllegalError, MalformedError
from cribbage.reviewing.decisions import miscounts, turns
from cribbage.reviewing.leaks import LEAKS, slips_in
from cribbage.reviewing.studies import catch_up, findings
from cribbage.storage import Profile
from cribbage.storage.library import Library, question_id
from cribbage.trainer.schedule import Revisit
from cribbage.trainer.skills import SKILLS
from cribbage.trainer.stored import hand_data
from cribbage.view import PartialView, View


def missed_counts(profile: Profile, games: int = 20) -> list[Revisit]:
    """The hands and cribs that the person counted wrongly in the latest games."""
    missed, library = [], Library(profile)
    for game_id, seat in library.own_games(games):
        with suppress(IllegalError, MalformedError):  # a damaged record has nothing to teach
            game = library.get(game_id).game()
            if not isinstance(game, Game):
                continue
            for miscount in miscounts(game):
                due, deal = miscount.due, game.deals[miscount.deal - 1]
                if due.seat != seat or due.count.in_play:
                    continue
                hand = Hand(deal.counted(due), deal.starter, due.source == "crib")
                blamed = judge_total(hand, miscount.stated).mistake
                skill = blamed if blamed in SKILLS else (*hand.skills, "fifteen-2")[0]
                key = question_id(game_id, miscount.action)
                missed.append(Revisit(key, skill, json.dumps(hand_data(hand), default=str)))
    return missed


def costly_choices(profile: Profile, games: int = 5) -> list[Revisit]:
    """The costly discards and plays of the latest games, newest game first."""
    catch_up(profile, LEAKS, games)
    costly, library = [], Library(profile)
    for game_id, found in findings(profile, LEAKS, games).by_game.items():
        entry = library.get(game_id)
        kinds = {slip.action: slip.kind for slip in slips_in(found) if slip.costly}
        for index, _, view, _ in turns(entry.game()) if kinds else ():
            if index in kinds and _can_be_dealt(view):
                question = json.dumps(asdict(view), default=str)
                costly.append(Revisit(question_id(game_id, index), kinds[index], question))
    return costly


def _can_be_dealt(view: View) -> bool:
    """A drill needs real cards, which a game from a real board may not give."""
    cards = (*view.hand, *view.laid_away, *(card for _, card in view.played), view.starter)
    is_known = not isinstance(view, PartialView)
    return is_known and all(card.suit for card in cards if card)
