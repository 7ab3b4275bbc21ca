import base64
import json

import pytest

import cribbage as cb
from cribbage.arena import play_game
from cribbage.pages.review import ReviewPage
from cribbage.storage import Profile
from cribbage.storage.backup import Import, export_all
from cribbage.storage.games import GameStore
from tests.games import EVERY_GAME, at_the_lead, random_game, rules_name

GAME = play_game([cb.quincy("gentle", seed=1), cb.quincy("steady")], 2, start=(90, 90))
RECORD = cb.record_text(GAME)


@pytest.fixture
def profile():
    return Profile.temporary()


@pytest.fixture
def desk(profile):
    return ReviewPage(profile=profile)


def after(desk, kind, **action):
    desk.act({"type": kind, **action})
    return json.loads(json.dumps(desk.shown(), allow_nan=False))


@pytest.mark.parametrize("rules", EVERY_GAME, ids=rules_name)
def test_every_game_can_be_stepped_through_to_its_result(profile, rules):
    game = random_game(rules, seed=2, start=(rules.target - 15,) * rules.sides)
    steps = ReviewPage(game, profile=profile).shown()["steps"]
    assert [lane["front"] for lane in steps[-1]["scene"]["board"]["lanes"]] == list(game.scores)
    assert "win" in steps[-1]["line"]
    assert [step["place"] for step in steps] == sorted({step["place"] for step in steps})
    assert (steps[0]["expected"] is None) == (rules.variant != "six-card")
    assert any(step["grade"] for step in steps)


def test_games_are_listed_newest_first_a_page_at_a_time(profile, desk):
    ids = [GameStore(profile).save(GAME, level="sharp").id for _ in range(12)][::-1]
    assert [game["id"] for game in desk.shown()["games"]] == ids[:10]
    assert [game["id"] for game in after(desk, "page", page=99)["games"]] == ids[10:]


def test_a_game_in_progress_stays_hidden(profile, desk):
    saved = GameStore(profile).save(at_the_lead("AS 2S 3S 4S", "5S 6S 7S 8S"), level="steady")
    assert desk.shown()["games"] == []
    with pytest.raises(cb.IllegalError, match="still being played"):
        desk.open(saved.id)


def test_another_profiles_game_stays_hidden(profile, desk):
    saved = GameStore(Profile(profile.database, "other")).save(GAME, level="steady")
    with pytest.raises(cb.CribbageError, match="no saved game"):
        desk.open(saved.id)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_is_kept_once_however_it_arrives(desk, encoding):
    pasted = after(desk, "add", text=RECORD)
    content = RECORD.replace("\n", "\r\n").encode(encoding)
    assert (
        after(desk, "add", base64=base64.b64encode(content).decode())["heading"]["id"]
        == pasted["heading"]["id"]
    )
    assert desk.ask({"type": "export"})["text"] == RECORD
    assert after(desk, "close")["total"] == 1
    assert after(desk, "remove", id=pasted["heading"]["id"])["total"] == 0


def test_an_added_game_counts_only_once_it_is_claimed(profile, desk):
    game_id = after(desk, "add", text=RECORD)["heading"]["id"]
    assert after(desk, "tab", tab="leaks")["waiting"] == 0
    desk.open(game_id)
    desk.seat(1)
    claimed = after(desk, "own", own=True)
    assert (claimed["heading"]["own"], claimed["seat"]) == (True, 1)
    assert after(desk, "tab", tab="leaks")["waiting"] == 1
    assert after(desk, "catch-up")["games"] == 1

    elsewhere = Profile.temporary()
    Import(elsewhere, export_all(profile)).finish()
    assert after(ReviewPage(profile=elsewhere), "open", id=game_id)["seat"] == 1


def test_an_address_brings_back_the_game_the_seat_and_the_move(profile, desk):
    def reloaded(**added):
        page = ReviewPage(profile=profile)
        page.go_to(desk.address() | added)
        return page.shown() | {"opening": None}

    game_id = GameStore(profile).save(GAME, level="steady").id
    for kind, given in (
        ("tab", {"tab": "fairness"}),
        ("tab", {"tab": "games"}),
        ("open", {"id": game_id}),
        ("seat", {"seat": 1}),
    ):
        state = after(desk, kind, **given)
        assert reloaded() == state | {"opening": None}
    for place in (0, 7, len(state["steps"]) - 1):
        again = reloaded(move=str(state["steps"][place]["action"]))
        assert (again["seat"], again["start"]) == (1, place)


def test_a_leak_leads_to_its_worst_example(profile, desk):
    GameStore(profile).save(GAME, level="steady")
    after(desk, "tab", tab="leaks")
    leak = after(desk, "catch-up")["leaks"][0]
    state = after(desk, "open", id=leak["worst"][0], at=leak["worst"][1])
    assert state["steps"][state["start"]]["grade"]["kind"].lower() == leak["name"]


@pytest.mark.parametrize(
    "action",
    [
        {},
        {"type": "open"},
        {"type": "open", "id": "sample-../../pyproject"},
        {"type": "open", "id": "\ud800"},
        {"type": "tab", "tab": ["games"]},
        {"type": "page", "page": "2"},
        {"type": "seat", "seat": 0},
        {"type": "add", "text": ""},
        {"type": "add", "text": 'format = 1\nplayers = ["North", "South"]'},
        {"type": "add", "text": RECORD.replace('play = "', 'play = "AS AS ', 1)},
        {"type": "add", "base64": "é"},
        {"type": "add", "base64": None},
    ],
)
def test_bad_input_is_refused_and_changes_nothing(desk, action):
    before = desk.shown()
    with pytest.raises(cb.CribbageError):
        desk.act(action)
    assert desk.shown() == before
