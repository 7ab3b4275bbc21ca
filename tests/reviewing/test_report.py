import gc
import json
from statistics import mean, stdev

import pytest
from pytest import approx

import cribbage as cb
from cribbage.actions import Claim, TakeBack
from cribbage.arena import play_game
from cribbage.cli import main
from cribbage.coach import ranked
from cribbage.paths import DATA
from cribbage.players.lines import Lines
from cribbage.players.watching import street_holes
from cribbage.reviewing import summary
from cribbage.reviewing.decisions import decisions
from cribbage.scoring import count_hand
from cribbage.support.caches import workings
from tests.games import EVERY_GAME, at_the_lead, lay, random_game, rules_name

SAMPLES = sorted((DATA / "games").glob("*.toml"))


def game_of(name, seed):
    players = [cb.quincy(name, seed=seed), cb.quincy("steady")]
    return play_game(players, seed // 2, cb.Rules(target=61), first_dealer=seed % 2)


class Saboteur:
    """Plays as Master, but for one ruined hand and one lead of a five."""

    def __init__(self):
        self.master, self.planted = cb.quincy("master"), {}

    def discard(self, view):
        if "discard" in self.planted:
            return self.master.discard(view)
        worst = min(
            (choice.cards for choice in ranked(view)),
            key=lambda gone: count_hand([c for c in view.hand if c not in gone], None).total,
        )
        return self.planted.setdefault("discard", worst)

    def play(self, view):
        by_rank = {card.rank: card for card in view.legal}
        if not view.played and 5 in by_rank and min(by_rank) < 5 and "play" not in self.planted:
            return self.planted.setdefault("play", by_rank[5])
        return self.master.play(view)


def test_planted_blunders_are_found_and_nothing_else():
    for seed in range(20):  # until the cards give it the chance of both
        saboteur = Saboteur()
        game = play_game([saboteur, cb.quincy("steady")], seed)
        if len(saboteur.planted) == 2:
            break
    report = cb.review(game)
    found = {each.grade.phase: set(each.grade.chosen.cards) for each in report.mistakes}
    assert len(report.mistakes) == len(saboteur.planted) == 2
    assert found == {
        "discard": set(saboteur.planted["discard"]),
        "play": {saboteur.planted["play"]},
    }


def test_masters_own_moves_lose_nothing():
    for seed in range(2):
        frame = cb.review(game_of("master", seed)).to_frame()
        assert len(frame) > 10
        assert frame.points_lost.sum() < 0.01
        assert frame.win_lost.sum() < 0.001


@pytest.mark.slow
def test_the_four_players_are_ranked_in_order():
    losses = [
        mean(each.grade.points_lost for n in range(6) for each in decisions(game_of(name, n), 0))
        for name in ("random", "beginner", "steady", "sharp")
    ]
    assert losses == sorted(losses, reverse=True)


@pytest.mark.slow
def test_bad_play_is_not_put_down_to_bad_luck():
    ledgers = [cb.review(game_of("random", seed)).points for seed in range(24)]
    luck = [ledger.luck for ledger in ledgers]
    assert mean(ledger.result for ledger in ledgers) < -12
    assert abs(mean(luck)) < 3 * stdev(luck) / len(luck) ** 0.5 < 10


@pytest.mark.parametrize("rules", EVERY_GAME, ids=rules_name)
def test_luck_and_skill_add_up_to_the_result_in_every_game(rules):
    start = (rules.target - 22, rules.target - 19, rules.target - 20)[: rules.sides]
    game = random_game(rules, seed=5, start=start)
    report = cb.review(game, seat=1)
    others = [score for side, score in enumerate(game.scores) if side != 1]
    assert report.points.result == approx(game.scores[1] - mean(others))
    counting = sum(miscount.points_lost for miscount in report.miscounts)
    assert report.points.own == approx(-report.to_frame().points_lost.sum() - counting)
    assert report.points.opponents > 0
    assert (report.points.partner < 0) == (rules.variant == "four-player")
    for lines in (summary.points_lines(report), summary.chance_lines(report)):
        shown = [float(line.text.replace("−", "-").rstrip("%")) for line in lines]
        assert sum(shown[:-1]) == approx(sum(shown[-1:]), abs=1e-9)

    if rules.variant == "six-card":
        dealer = game.deals[0].dealer == 1
        # Before the cut, either may have the first deal.
        deals = (True, False) if game.first_dealer is None else (dealer,)
        chances = [cb.win_probability(start[1], start[0], each, rules) for each in deals]
        assert report.win.start == approx(sum(chances) / len(chances), abs=1e-6)
        assert report.win.result == (game.winner == 1)
        assert all(0 <= chance <= 1 for chance in report.chances)
    else:
        assert report.win is report.chances is None
        assert report.to_frame().win_lost.isna().all()
        assert "only for the six-card game" in repr(report)
    json.dumps(report.to_dict(), allow_nan=False)


def test_a_grade_does_not_depend_on_cards_that_the_seat_could_not_see():
    first, second = (
        cb.review(lay(at_the_lead("5S 9C 4D KH", dealer, starter="8D"), "5S")).to_frame()
        for dealer in ("TD JC QH KS", "7H 7C 6S 9S")
    )
    assert first.equals(second)
    assert first.mistake.iloc[-1] == "risky-lead"


def test_a_discard_that_was_taken_back_is_not_graded():
    game = next(
        game
        for seed in range(50)
        if TakeBack(0) in (game := random_game(cb.Rules(), seed, start=(100, 100))).actions
    )
    frame = cb.review(game).to_frame()
    assert list(frame.deal[frame.kind == "discard"]) == list(range(1, len(game.deals) + 1))


def test_a_count_left_short_under_muggins_is_a_matter_of_skill():
    rules = cb.Rules(muggins=True)
    game = at_the_lead("4H 5C 6D 6S", "7H 8S TC QH", starter="KS", rules=rules, start=(107, 110))
    lay(game, "4H 8S 6D 7H 6S TC 5C QH")
    assert game.scores[0] + game.due.count.total >= 121
    game.apply(Claim(0, 2, caller=1))
    report = cb.review(game)
    assert game.winner == 1
    assert report.miscounts[0].points_lost == 24
    assert report.win.own <= -1  # a certain win became a certain loss


def test_the_chance_in_the_show_knows_who_counts_first():
    game = at_the_lead("4H 5C 6D 6S", "7H 8S TC QH", starter="KS", start=(108, 115))
    lay(game, "4H 8S 6D 7H 6S TC 5C QH")
    assert [cb.review(game, seat).chances[-1] for seat in (0, 1)] == approx([1, 0])


def test_a_game_with_no_decisions_has_an_empty_frame():
    frame = cb.review(cb.Game()).to_frame()
    assert frame.empty
    assert list(frame)[:6] == ["deal", "kind", "chosen", "best", "points_lost", "win_lost"]


@pytest.mark.parametrize(
    ("game", "seat"), [("game.toml", 0), (cb.Game(), 2), (cb.Game(), -1), (cb.Game(), "0")]
)
def test_bad_arguments_are_refused(game, seat):
    with pytest.raises(cb.CribbageError):
        cb.review(game, seat)


def test_names_stay_text_in_a_notebook():
    html = cb.review(cb.Game(players=["<b>North</b>", "<i>"]))._repr_html_()
    assert "&lt;b&gt;North" in html
    assert "<b>" not in html
    assert "<i>" not in html


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_the_command_reviews_each_sample(sample, capsys):
    game = cb.read_record(sample)
    assert main(["review", str(sample)]) == 0
    text = capsys.readouterr().out
    assert "Luck" in text
    assert "Better to" in text
    assert main(["review", str(sample), "--json", "--seat", game.players[1].upper()]) == 0
    data = json.loads(capsys.readouterr().out)
    assert (data["seat"], data["scores"]) == (1, list(game.scores))
    assert data["decisions"][0]["kind"] == "discard"


def test_the_command_names_the_seats_when_given_another(capsys):
    assert main(["review", str(SAMPLES[0]), "--seat", "7"]) == 2
    assert "Choose from 0 (" in capsys.readouterr().err


def test_the_workings_of_a_games_ending_are_let_go_once_it_is_judged():
    def searches():
        gc.collect()
        return sum(isinstance(each, Lines) for each in gc.get_objects())

    ranked.cache_clear()
    workings.clear()
    before = searches()
    judged = decisions(cb.read_record(DATA / "games" / "a-close-game.toml"), 0)
    next(each for each in judged if street_holes(each.view) and each.view.played)
    assert searches() > before
    list(judged)
    assert searches() <= before
