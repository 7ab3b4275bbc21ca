"""No scene names a card that its viewer may not see."""

import json
import re

import pytest

from cribbage import DECK, Phase
from cribbage.pages.page import plain
from cribbage.scene import Narrator, Viewer, game_scene, scene_of
from tests.games import EVERY_GAME, random_game, rules_name


def named_in(scene):
    return set(re.findall(r'"(\w\w)"', json.dumps(plain(scene)))) & set(map(str, DECK))


def may_see(game, viewer):
    """Their own cards, those laid face up, and those of each count that has been reached."""
    if not game.deals:
        return set()
    deal = game.deals[-1]
    cards = [deal.starter, *(card for _, card in deal.played)]
    cards += [card for seat in viewer.sees for card in deal.dealt[seat]]
    counts = [event for event in game.events if event.deal == len(game.deals) - 1]
    for count in counts + [game.due] * (game.phase is Phase.SHOW):
        cards += {"hand": deal.kept(count.seat), "crib": deal.crib}.get(count.source, ())
    return set(map(str, cards))


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 6))]
)
@pytest.mark.parametrize("rules", EVERY_GAME, ids=rules_name)
def test_a_scene_names_only_what_its_viewer_may_see(rules, seed):
    played, seen = random_game(rules, seed, start=(rules.target - 20,) * rules.sides), set()
    seat = (seed + 1) % rules.seats
    for sees in ([seat], []):
        game = played.replayed(0)
        viewer = Viewer.of(game, seat, sees)
        for action in played.actions:
            _, told = Narrator(game, viewer).show(action)
            scenes = [told, game_scene(game, viewer), scene_of(game.position(seat), viewer)]
            assert named_in(scenes) <= may_see(game, viewer), action
            seen |= named_in(scenes)
    assert seen >= set(map(str, played.deals[0].dealt[seat]))
