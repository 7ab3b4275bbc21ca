"""The review of games of which only part is known."""

import json
import random
from collections import Counter

import pytest

import cribbage as cb
from cribbage.cli import main
from cribbage.pages.review import ReviewPage
from cribbage.record import PartialGame
from cribbage.reviewing.fairness import FAIRNESS
from cribbage.reviewing.gaps import doubts
from cribbage.reviewing.leaks import LEAKS, leaks
from cribbage.reviewing.studies import catch_up, findings
from cribbage.storage import Profile
from cribbage.storage.backup import Import, export_all
from cribbage.storage.games import GameStore
from cribbage.storage.library import Library
from cribbage.trainer.from_games import costly_choices, missed_counts
from cribbage.trainer.stored import read_question
from tests.games import EVERY_GAME, few_then_many, random_game, rules_name
from tests.record.forgetting import CLUB_NIGHT, forgetful, noted, seen_by, text_of

PLAY = "4 8 6 7 6 (31-2) 10 5 (15-2) Q"
WITH_SUITS = (
    CLUB_NIGHT.replace("4 5 6 6 9 K", "4H 5C 6D 6S 9C KD")
    .replace('"K"', '"KS"')
    .replace(PLAY, "4H 8S 6D 7H 6S TC 5C QH")
)


def ending(rules, seed, holes=20):
    game = random_game(rules, seed, (rules.target - holes,) * rules.sides)
    return cb.parse_record(cb.record_text(game))


def grades(game, seat):
    return [(each.deal, each.view, each.grade) for each in cb.review(game, seat).decisions]


def own(profile, text):
    library = Library(profile)
    library.mark(library.add(cb.parse_record(text)).id, 0)


@few_then_many(1, 3)
@pytest.mark.parametrize("rules", EVERY_GAME, ids=rules_name)
def test_hiding_the_other_hands_changes_none_of_my_grades(rules, size):
    for seed in range(size):
        game, seat = ending(rules, seed + size, 6 * size), (seed + size) % rules.seats
        # Between two players, no go need be written.
        hidden = cb.parse_record(text_of(seen_by(noted(game, rules.seats > 2), seat)))
        assert isinstance(hidden, PartialGame)
        assert (hidden.scores, hidden.winner) == (game.scores, game.winner)
        assert grades(hidden, seat) == grades(game, seat) != []


@few_then_many(10, 200)
def test_true_scores_are_never_doubted_whatever_is_forgotten(size):
    for seed in range(size):
        rng, rules = random.Random(seed), EVERY_GAME[seed % len(EVERY_GAME)]
        record = forgetful(noted(ending(rules, seed)), rng, rng.choice([0.02, 0.1, 0.5]))
        if isinstance(game := cb.parse_record(text_of(record)), PartialGame):
            assert [each for each in doubts(game) if each.about != "count"] == []


@few_then_many(2, 10)
def test_no_step_shows_a_card_that_was_not_written(size):
    for seed in range(size):
        rng, rules = random.Random(seed), EVERY_GAME[3 * seed % len(EVERY_GAME)]
        record = forgetful(noted(ending(rules, seed, 12)), rng, rng.choice([0.05, 0.3]))
        page = ReviewPage(cb.parse_record(text_of(record)), profile=Profile.temporary())
        for step in json.loads(json.dumps(page.shown(), allow_nan=False))["steps"]:
            deal, scene = record["deal"][step["deal"] - 1], step["scene"]
            texts = [*deal["dealt"], *deal.get("laid_away", ()), deal["play"]]
            written = " ".join([*texts, deal.get("starter", ""), deal.get("from_deck", "")]).split()
            shown = [*scene["hand"], *(scene["pile"] or {}).get("cards", ())]
            shown += [card for part in (*scene["rows"], *scene["seats"]) for card in part["cards"]]
            shown += [part["starter"] for part in (*scene["rows"], scene["stock"]) if part]
            assert {*shown} <= {None, *written, *(card[0] for card in written)}
            assert step["position"] is None or cb.parse_position(step["position"]).turn == 0


def test_ranks_alone_are_graded_as_the_analysis_board_would():
    report = cb.review(cb.parse_record(CLUB_NIGHT))
    frame = report.to_frame()
    assert list(frame.chosen) == ["9 K", "4", "6", "6", "5"]
    moves = cb.analyze(
        cb.parse_position("4 5 6 6; pone; laid away 9 K; starter K; play 4 8 6 7; score 17-12")
    )
    worth = {str(move.cards[0]): move.win for move in moves}
    assert frame.win_lost[3] == pytest.approx(worth["5"] - worth["6"]) and frame.best[3] == "5"
    assert [(each.deal, each.about) for each in report.unjudged] == [(1, "deal")]
    assert (report.doubts, report.points, report.chances) == ((), None, None)


@pytest.mark.parametrize(
    ("old", "new", "judged", "why"),
    [
        ('starter = "K"', "", 5, None),
        ('laid_away = ["9 K", "?"]', "", 5, None),
        ("4 5 6 6 9 K", "?", 5, None),
        (
            '9 K", "? ? ? ? ? ?"]\nlaid_away = ["9 K"',
            '9 ?", "?"]\nlaid_away = ["?"',
            4,
            "one of the",
        ),
        (PLAY, "", 1, "The play is not judged: it is not known"),
        (PLAY, "4 8 6 ? 6 10 5 Q", 3, "after 3 cards: the next is not known"),
        (PLAY, "4 8", 2, "after 2 cards: the rest is not given"),
    ],
)
def test_what_can_be_judged_is_and_the_rest_is_explained(old, new, judged, why):
    assert old in CLUB_NIGHT
    report = cb.review(cb.parse_record(CLUB_NIGHT.replace(old, new)))
    said = [each.text for each in report.unjudged if each.deal == 2]
    assert len(report.decisions) == judged
    assert [why in text for text in said] == [True] * bool(why)


@pytest.mark.parametrize(
    ("old", "new", "doubt"),
    [
        (
            "[35, 19]",
            "[33, 19]",
            "gives you 16 points, from 17 to 33, but the known cards make 18.",
        ),
        (
            "[35, 19]",
            "[35, 14]",
            "Opponent 5 points, from 9 to 14, but the known cards make at least 8",
        ),
        ("7 6 (31-2)", "7 (24) 6", "“24” was called on the 7, but it made 25 and was worth 3"),
        ("end = [35", 'claims = [{seat = 0, for = "hand", points = 12}]\nend = [35', "counted 12"),
    ],
)
def test_a_total_that_the_cards_cannot_make_is_pointed_out_and_stands(old, new, doubt):
    game = cb.parse_record(CLUB_NIGHT.replace(old, new) + '[[deal]]\ndealt = ["A 2 3 4 5 6", "?"]')
    report = cb.review(game)
    assert [doubt in each.text for each in report.doubts] == [True]
    assert game.scores == game.deals[2].start == game.deals[1].notes.end
    assert "Does not add up" in repr(report) and "Does not add up" in report._repr_html_()


def test_the_command_reviews_it(tmp_path, capsys):
    (tmp_path / "club.toml").write_text(CLUB_NIGHT)
    assert main(["review", str(tmp_path / "club.toml"), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["scores"], len(found["decisions"]), found["points"]) == ([35, 19], 5, None)
    assert found["unjudged"][0]["deal"] == 1
    assert main(["review", str(tmp_path / "club.toml"), "--seat", "opponent"]) == 0
    assert "The discard is not judged: two of the cards dealt" in capsys.readouterr().out


def test_studies_and_drills_count_only_what_is_known():
    profile = Profile.temporary()
    for text in (
        CLUB_NIGHT,
        WITH_SUITS,
        CLUB_NIGHT[: CLUB_NIGHT.rindex("[[deal]]")] + "[[deal]]\nend = [30, 20]",
    ):
        own(profile, text)
    for study in (LEAKS, FAIRNESS):
        catch_up(profile, study)
    assert findings(profile, FAIRNESS)[:2] == ({}, 0)
    found = findings(profile, LEAKS)
    # Half of each of two games is known, so each mistake is made twice in a game.
    missed = next(leak for leak in leaks(found) if leak.kind == "missed-points")
    lost = cb.review(cb.parse_record(CLUB_NIGHT)).mistakes[0].grade.points_lost
    assert (len(found.by_game), missed.times) == (2, 2)
    assert missed.points == pytest.approx(2 * lost, abs=0.05)
    (drill,) = costly_choices(profile)
    assert Counter(map(str, read_question(json.loads(drill[2])).view.hand)) == {"5C": 1, "6S": 1}
    assert missed_counts(profile) == []


def test_it_is_listed_exported_and_imported():
    profile, elsewhere = Profile.temporary(), Profile.temporary()
    own(profile, CLUB_NIGHT)
    Import(elsewhere, export_all(profile)).finish()
    (game,) = ReviewPage(profile=elsewhere).shown()["games"]
    assert (game["title"], game["own"]) == ("You stopped at 35–19", True)
    assert "known in part" in game["about"]


def test_an_export_cannot_put_one_on_the_table():
    profile = Profile.temporary()
    GameStore(profile).save(ending(cb.Rules(), 0), level="steady")
    export = json.loads(export_all(profile))
    export["tables"]["games"][0]["record"] = CLUB_NIGHT
    with pytest.raises(cb.CribbageError, match="only part of it is known"):
        Import(Profile.temporary(), json.dumps(export)).finish()


def test_each_choice_leads_to_its_movers_position():
    game = ending(cb.Rules(), 4, 8)
    steps = ReviewPage(game, profile=Profile.temporary()).shown()["steps"]
    moved = [
        step for step in steps if isinstance(game.actions[step["action"]], cb.Play | cb.Discard)
    ]
    assert {game.actions[step["action"]].seat for step in moved} == {0, 1}
    for step in moved:
        mover = game.actions[step["action"]].seat
        assert cb.parse_position(step["position"]) == game.replayed(step["action"]).position(mover)
