"""Entering a game on the Review page, as its view does."""

import pytest

import cribbage as cb
from cribbage.pages.review import ReviewPage
from cribbage.storage import Profile
from cribbage.storage.library import Library
from tests.record.test_records import RECORD

TOTALS = {"total0": "17", "total1": "9"}
CARDS = {"hand": "4 5 6 6 9 K", "laid_away": "9 K", "starter": "K", "play": "4 8 6 7 6 10 5 Q"}
SECOND = CARDS | {"total0": "35", "total1": "19"}


@pytest.fixture
def page():
    opened = ReviewPage(profile=Profile.temporary())
    opened.act({"type": "enter"})
    return opened


def note(page, *deals, **changes):
    sheet = page.shown()["sheet"] | {"deals": list(deals), "at": len(deals) - 1} | changes
    page.act({"type": "note", "sheet": sheet})
    return page.shown()["check"]


def finish(page):
    page.act({"type": "finish", "sheet": page.shown()["sheet"]})
    return cb.parse_record(page.ask({"type": "export"})["text"])


def test_a_half_entered_game_survives_a_reload_mistakes_and_all(page):
    check = note(page, TOTALS, {"hand": "4 5 zz"}, opponent="Pat")
    assert check["problem"]["deal"] == 2 and "'ZZ' is not a card" in check["problem"]["text"]
    again = ReviewPage(profile=page.profile)
    assert again.shown()["half_entered"]
    again.go_to(page.address())
    assert again.shown()["sheet"] == page.shown()["sheet"]
    with pytest.raises(cb.CribbageError, match="Deal 2: Your cards"):
        finish(again)
    again.act({"type": "start-over"})
    assert not ReviewPage(profile=page.profile).shown()["half_entered"]


def test_a_game_is_entered_then_corrected_and_is_kept_once(page):
    check = note(page, TOTALS, SECOND | {"total0": "33"}, {})
    assert [each["deal"] for each in check["doubts"]] == [2]
    assert finish(page).scores == (33, 19)
    heading = page.shown()["heading"]
    assert heading["own"] and page.shown()["can_correct"]
    assert not ReviewPage(profile=page.profile).shown()["half_entered"]

    page.act({"type": "enter", "id": heading["id"]})
    note(page, TOTALS, SECOND)
    assert (finish(page).scores, page.shown()["doubts"]) == ((35, 19), [])
    assert len(Library(page.profile)) == 1


@pytest.mark.parametrize(
    ("play", "said"),
    [("", "Your lead."), ("4 8 6", "The count is 18. Opponent’s turn."), ("4 ? 6", "From here")],
)
def test_the_play_is_followed_as_it_is_entered(page, play, said):
    assert note(page, TOTALS, CARDS | {"play": play})["play"].startswith(said)


def test_four_cards_are_those_that_were_kept(page):
    note(page, TOTALS, {"hand": "4 5 6 6", "play": "4 8 6"})
    assert list(cb.review(finish(page)).to_frame().chosen) == ["4", "6"]


def test_a_deal_that_cannot_be_counted_needs_its_totals(page):
    assert note(page, CARDS, dealer=1)["problem"] is None
    assert "Not enough is known" in note(page, CARDS, {})["problem"]["text"]
    assert "every side’s total" in note(page, {"total0": "17"})["problem"]["text"]


def test_every_card_with_its_suit_makes_a_whole_game(page):
    deal = {"hand": "4♥ 5♣ 6♦ 6♠ 9♣ K♦", "laid_away": "9♣ K♦", "starter": "K♠"}
    deal |= {"play": "4H 8S 6D 7H 6S TC 5C QH"}
    note(page, deal | {"their_hand": "7H 8S TC QH", "their_discard": "2C 3D"}, dealer=1)
    assert finish(page).deals[0].played == cb.parse_record(RECORD).deals[0].played
    assert page.shown()["points"]


@pytest.mark.parametrize("variant", ["five-card", "three-player", "four-player"])
def test_the_other_games_can_be_entered(page, variant):
    rules = cb.Rules(variant)
    deal = {"hand": "5 5 6 7 K", "laid_away": "K 7"[: 2 * rules.cards_laid_away - 1]}
    note(page, deal | TOTALS | {"total2": "4"}, variant=variant)
    game = finish(page)
    assert (game.scores, len(cb.review(game).decisions)) == ((17, 9, 4)[: rules.sides], 1)


@pytest.mark.parametrize(
    "change",
    [
        {"deals": []},
        {"deals": [3]},
        {"deals": [{"hand": 5}]},
        {"at": 4},
        {"dealer": 2},
        {"target": 9},
    ],
)
def test_a_misshapen_sheet_is_refused_and_changes_nothing(page, change):
    before = page.shown()
    with pytest.raises(cb.CribbageError):
        page.act({"type": "note", "sheet": before["sheet"] | change})
    assert page.shown() == before
