"""The essays' controls give the library's own figures, and are made again from their addresses."""

import random

import pytest

import cribbage as cb
from cribbage.cards import RANKS
from cribbage.pages import level_match
from cribbage.pages.crib_explorer import CribExplorerPage
from cribbage.pages.embedded import embed, wake
from cribbage.pages.level_match import LevelMatchPage
from cribbage.pages.reply_explorer import ReplyExplorerPage


@pytest.mark.parametrize("opponent", ["skilled", "uniform"])
@pytest.mark.parametrize("cards", ["55", "J5", "TK", "78"])
def test_a_cribs_chances_come_to_the_average_on_the_map(cards, opponent):
    worth = CribExplorerPage(" ".join(cards), False, opponent).snapshot().worth
    average = cb.crib_averages(False, opponent).loc[cards[0], cards[1]]
    assert sum(worth.chances) == pytest.approx(1)
    assert sum(score * it for score, it in enumerate(worth.chances)) == pytest.approx(average)
    assert min(worth.by_starter) < worth.average == average < max(worth.by_starter)


def test_a_third_rank_begins_another_discard():
    page = CribExplorerPage("7H 8C", dealer=False)
    page.act({"type": "pick", "rank": "K"})
    assert (page.shown()["cards"], page.shown()["worth"]) == (["K"], None)
    page.act({"type": "pick", "rank": "T"})
    assert page.shown()["worth"]["place"] == page.shown()["worth"]["discards"] == 91


def test_the_cards_that_score_on_a_pile_are_named():
    risk = ReplyExplorerPage("7 8").shown()["risk"]
    assert risk["pegged"] == 2
    assert [threat["card"] for threat in risk["threats"]] == ["6", "8", "9"]
    assert {"card": "8", "gives": risk["gives"]} in risk["alternatives"]


def test_whatever_the_pad_allows_is_answered():
    chance, page = random.Random(1), ReplyExplorerPage("")
    for _ in range(60):
        allowed = page.shown()["allowed"]
        low = chance.choice(allowed[:4] or RANKS)
        page.act({"type": "lay", "rank": low} if allowed else {"type": "clear"})
        if risk := page.shown()["risk"]:
            chances = [threat["chance"] for threat in risk["threats"]]
            assert max(chances, default=0) - 1e-9 <= risk["can_score"] <= sum(chances) + 1e-9


def test_a_match_in_slices_is_the_match_that_its_seed_names(monkeypatch):
    monkeypatch.setattr(level_match, "_SLICE_SECONDS", 0)
    page, played = LevelMatchPage("gentle", "beginner", 10), []
    for _ in range(6):
        page.act({"type": "play-on"})
        played.append(page.snapshot().played)
    assert played == [2, 4, 6, 8, 10, 10]
    standing = page.snapshot().standing
    result = cb.match("gentle", "beginner", games=10, seed=standing.seed)
    assert (standing.wins, standing.interval) == (result.wins, result.interval)
    assert [rate for _, rate in standing.rates] == [
        sum(result.outcomes[:n]) / n for n in played[:5]
    ]

    page.act({"type": "change", "changes": {"first": "beginner"}})
    assert page.snapshot()[:5] == ("beginner", "gentle", 10, 0, None)


def test_each_is_made_again_from_its_address():
    pages = CribExplorerPage("10 J", False, "uniform"), ReplyExplorerPage("A 10 4")
    for page in (*pages, CribExplorerPage(""), LevelMatchPage("master", "random", 300)):
        assert wake(embed(page)["recipe"]).page.shown() == page.shown()


@pytest.mark.parametrize(
    ("kind", "query", "cause"),
    [
        (CribExplorerPage, {"cards": "5-5-5"}, "two cards"),
        (CribExplorerPage, {"cards": "x-5"}, "which ten-card"),
        (CribExplorerPage, {"cards": "2-3", "crib": "mine"}, "yours or theirs"),
        (CribExplorerPage, {"opponent": "wily"}, "skilled"),
        (ReplyExplorerPage, {"play": "K-Q-J-5"}, "make 35"),
        (LevelMatchPage, {"first": "steady"}, "different levels"),
        (LevelMatchPage, {"second": "wizard"}, "no player"),
        (LevelMatchPage, {"first": "master", "games": "1000000"}, "games is one of"),
    ],
)
def test_a_bad_address_is_refused_and_changes_nothing(kind, query, cause):
    page = kind()
    before = page.shown()
    with pytest.raises(cb.CribbageError, match=cause):
        page.go_to(query)
    assert page.shown() == before
