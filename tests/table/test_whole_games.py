"""What holds at every moment of every kind of game, played at random."""

import json
import re

import pytest

from cribbage import DECK
from cribbage.actions import Phase, Play
from cribbage.pages.table import TablePage
from cribbage.storage import Profile
from tests.table.driving import GAMES, held, new_table, states

QUICK = ("short, I count", "two of three, club")
each_game = pytest.mark.parametrize(
    "choices",
    [
        pytest.param(choices, id=name, marks=[] if name in QUICK else pytest.mark.slow)
        for name, choices in GAMES.items()
    ],
)


def hidden_cards(table, state):
    """The cards of this deal that whoever is looking at the page has no right to see."""
    game = table.sitting.game
    if not game.deals:
        return set()
    deal = game.deals[-1]
    seen = {deal.starter, *(card for _, card in deal.played)}
    if any(held(state)) or not table.sitting.is_shared:
        seen.update(deal.dealt[state["scene"]["seats"][0]["number"]])
    counts = [event for event in game.events if event.deal == len(game.deals) - 1]
    if game.phase is Phase.SHOW and state["step"] not in ("pile", "counted"):
        counts.append(game.due)
    for count in counts:
        if count.source in ("hand", "crib"):
            seen.update(deal.crib if count.source == "crib" else deal.kept(count.seat))
    return set(DECK) - seen


@each_game
def test_no_hidden_card_and_no_seed_reaches_the_page(choices):
    table = new_table(seed=987654321, coach=True, **choices)
    for state in states(table, seed=1):
        if state["can_hint"]:
            table.act({"type": "hint"})
            state = table.shown()
        text = json.dumps(state, ensure_ascii=False)
        assert "987654321" not in text
        for card in hidden_cards(table, state):
            forms = (f'"{card}"', f"the {card.name}", card.label)
            assert not any(form in text for form in forms), (card, state)


@each_game
def test_a_game_resumes_exactly_at_every_step(choices):
    profile = Profile.temporary()
    table = new_table(2, profile, coach=True, **choices | {"target": 61})
    for state in states(table, seed=2):
        resumed = TablePage(profile)
        again = resumed.shown()
        if table.sitting.is_shared:
            # A reload hides the cards again, and may draw the table from another person's seat.
            assert not any(held(again))
            assert resumed.sitting.state() == table.sitting.state()
            assert again["scene"]["board"]["lanes"] == state["scene"]["board"]["lanes"]
        else:
            assert again == state


@each_game
def test_the_news_tells_the_whole_game(choices):
    table, heard, moves = new_table(3, **choices), [], None
    for state in states(table, seed=3):
        if state["moves"] != moves:
            heard += state["news"]
        moves = state["moves"]
    game, story = table.sitting.game, " ".join(heard)
    plays = [action.card.name for action in game.actions if isinstance(action, Play)]
    assert re.findall(r"plays? the (.+?)\. The count is", story) == plays
    assert re.findall(r"The starter is the (.+?)\.", story) == [
        deal.starter.name for deal in game.deals if deal.starter
    ]
    assert len(re.findall(r"says? go\.", story)) == sum(len(deal.goes) for deal in game.deals)
    assert re.findall(r"\d+", heard[-1]) == [str(score) for score in game.scores]
    assert re.match(r".+ wins?( by a .+)?\. ", state["cue"])


@each_game
def test_the_page_is_offered_exactly_the_legal_cards(choices):
    table = new_table(4, **choices)
    for state in states(table, seed=4):
        if state["step"] in ("play", "go"):
            room = 31 - state["scene"]["pile"]["count"]
            fits = {code for code in held(state) if "A23456789".find(code[0]) % 10 < room}
            assert set(state["legal"]) == fits
            assert set(state["too_high"]) == set(held(state)) - fits
            assert (state["step"] == "go") == (not fits)


@each_game
def test_the_sheets_add_up_to_the_scores(choices):
    table, deals = new_table(5, **choices), {}
    for state in states(table, seed=5):
        deals[state["deal"]] = state["scores"]
    for side, score in enumerate(table.sitting.game.scores):
        entries = [entry for sheet in deals.values() for entry in sheet if entry["lane"] == side]
        assert sum(entry["points"] for entry in entries) == score
        *parts, total = state["result"]["rows"][side]
        assert sum(parts) == total == score
