"""The table of deals, held to a replay that watches only the board; `start`; and self-play."""

import json
import random
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pandas as pd
import pytest

import cribbage as cb
from cribbage.arena import play_game
from cribbage.cli import main
from cribbage.rules import VARIANTS
from tests.record.forgetting import CLUB_NIGHT

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

COLUMNS = "game deal seat player dealer score opponent_score dealt laid_away starter"
COLUMNS += " pegging hand crib won"


def text(cards):
    return " ".join(map(str, cards)) or None


def replayed_rows(number, game):
    """From the actions, the scorer and the pegs. It reads neither `events` nor `deals`."""
    rules, rows = game.rules, []
    board = cb.Game(rules, game.players, game.start, game.first_dealer)
    for action in game.actions:
        before, last = board.scores, board.phase
        board.apply(action)
        match action:
            case cb.Deal(hands, from_deck):
                crib, deal, dealer = [from_deck] * bool(from_deck), [], board.dealer
                for seat, hand in enumerate(hands):
                    others = list(board.scores)
                    score = others.pop(seat % rules.sides)
                    won = None if game.winner is None else game.winner == seat % rules.sides
                    place = [number, len(rows) // rules.seats, seat, game.players[seat]]
                    cells = [seat == dealer, score, max(others), text(hand), None, None, 0]
                    deal.append(
                        dict(zip(COLUMNS.split(), [*place, *cells, None, None, won], strict=True))
                    )
                rows += deal
            case cb.Discard(seat, cards):
                deal[seat]["laid_away"] = text(sorted(cards))
                crib += cards
            case cb.Cut(starter):
                for row in deal:
                    row["starter"] = str(starter)
                deal[dealer]["pegging"] += 2 * (starter.rank == 11)
            case cb.Play() | cb.Go():
                layer = action.seat if isinstance(action, cb.Play) else layer  # noqa: F821
                deal[layer]["pegging"] += sum(board.scores) - sum(before)
                deal[layer]["at_least"] = board.winner is not None
            case cb.Claim(seat) if last is cb.Phase.SHOW:
                row = deal[seat]
                if row["hand"] is None:
                    kept = set(row["dealt"].split()) - set(row["laid_away"].split())
                    row["hand"] = cb.score_hand(sorted(kept), starter, rules=rules).total
                else:
                    row["crib"] = cb.score_hand(crib, starter, True, rules=rules).total
    return rows


def assert_rows_are_of(frame, games):
    expected = [row for number, game in enumerate(games) for row in replayed_rows(number, game)]
    found = frame.astype(object).where(frame.notna(), None).to_dict("records")
    assert list(frame) == COLUMNS.split()
    for row, wanted in zip(found, expected, strict=True):
        # The pegs stop at the game hole, and the table gives the last score in full.
        if wanted.pop("at_least", False):
            assert 0 <= row.pop("pegging") - wanted.pop("pegging") < 14
        assert row == wanted


def records_in(folder):
    return [cb.read_record(path) for path in sorted(folder.iterdir())]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_matchs_rows_are_those_of_its_games(variant, tmp_path):
    result = cb.match("steady", "random", 7, 3, rules=cb.Rules(variant), records=tmp_path)
    games = records_in(tmp_path)
    assert_rows_are_of(result.deals(), games)
    pd.testing.assert_frame_equal(cb.deals(iter(games)), result.deals())


def test_games_of_any_kind_may_stop_anywhere():
    chance, games = random.Random(1), [cb.Game()]
    for seed, variant in enumerate(VARIANTS * 2):
        rules = cb.Rules(variant, target=61)
        players = [cb.quincy(name) for name in ("random", "steady", "gentle", "beginner")]
        whole = play_game(players[: rules.seats], seed, rules, first_dealer=None)
        games += [whole, *(whole.replayed(chance.randrange(45)) for _ in range(4))]
    assert_rows_are_of(cb.deals(game for game in games), games)
    assert_rows_are_of(cb.deals(games[1]), games[1:2])
    assert_rows_are_of(cb.deals([]), [])


def test_with_miscounts_the_points_still_add_up_to_the_next_score():
    chance, game = random.Random(2), cb.Game(cb.Rules(club=True), first_dealer=0)
    whole = play_game([cb.quincy()] * 2, 1, game.rules)
    for action in whole.actions:
        if isinstance(action, cb.Claim):
            stated = max(game.due.count.total + chance.choice([-2, 0, 1]), 0)
            action = cb.Claim(action.seat, stated, 1 - action.seat)
        game.apply(action)
        if game.winner is not None:
            break
    deals = cb.deals([game])
    after = deals[["score", "pegging", "hand", "crib", "muggins"]].sum(axis=1)
    assert deals.muggins.sum() > 0
    assert after[:-2].tolist() == deals.score[2:].tolist()


def test_what_a_real_games_record_leaves_open_is_missing():
    game = cb.parse_record(CLUB_NIGHT)
    deals = cb.deals([game]).drop(columns=["game", "seat", "player", "won"])
    assert deals.astype(object).where(deals.notna(), None).to_numpy().tolist() == [
        [0, True, 0, 0, None, None, None, None, None, None],
        [0, False, 0, 0, None, None, None, None, None, None],
        [1, False, 17, 9, "4 5 6 6 9 K", "9 K", "K", 4, 14, None],
        # Without suits, 7 8 10 Q may be a flush.
        [1, True, 9, 17, None, None, "K", 4, None, None],
    ]


@pytest.mark.parametrize("variant", ["six-card", "three-player", "four-player"])
def test_forgetting_one_discard_changes_no_other_cell(variant):
    """In these games every card that is kept is laid, so the play tells the hand."""
    rules = cb.Rules(variant, target=61)
    game = play_game([cb.quincy("steady")] * rules.seats, 1, rules)
    first, record = game.deals[0], cb.record_text(game)
    forgotten = [text(first.laid_away[1]), text(first.dealt[1])]
    hand = text([*first.kept(1), *"?" * rules.cards_laid_away])
    record = record.replace(f'"{forgotten[0]}"', '"?"', 1).replace(forgotten[1], hand, 1)
    after = cb.deals([game]).query("deal == 1").score[: rules.sides].tolist()
    record = record.replace("\nplay =", f"\nend = {after}\nplay =", 1)
    whole, partial = cb.deals([game]), cb.deals([cb.parse_record(record)])
    whole.loc[1, ["dealt", "laid_away"]] = whole.loc[0, "crib"] = None
    pd.testing.assert_frame_equal(partial, whole)


@pytest.mark.slow
def test_workers_and_executors_give_the_same_rows():
    def deals(**options):
        return cb.match("steady", "gentle", 9, 5, start=(90, 95), **options).deals()

    with ThreadPoolExecutor(2) as pool:
        pd.testing.assert_frame_equal(deals(executor=pool), deals(workers=1))
    pd.testing.assert_frame_equal(deals(workers=2), deals(workers=1))


@pytest.mark.parametrize("given", ["game.toml", ["game.toml"], 3, None])
def test_what_is_not_games_is_refused(given):
    with pytest.raises(cb.MalformedError, match=r"deals takes Games.*read_record"):
        cb.deals(given)


@pytest.mark.parametrize(
    ("variant", "start"),
    [("six-card", (110, 112)), ("five-card", (0, 0)), ("three-player", (100, 105, 110))],
)
def test_start_is_the_first_dealers_score_and_then_the_others(variant, start):
    result = cb.match("steady", "gentle", 6, 1, rules=cb.Rules(variant), start=list(start))
    first = result.deals().query("deal == 0")
    assert result.start == start
    assert first.score.tolist() == [*start] * 6
    assert set(first[first.dealer].score) == {start[0]}
    assert set(first[first.dealer].player) == {"steady", "gentle"}


@pytest.mark.parametrize("start", [(121, 0), (1, 2, 3), "110-112", (-1, 0), 5])
def test_an_impossible_start_is_refused_before_anything_is_written(start, tmp_path):
    with pytest.raises(cb.CribbageError, match="start"):
        cb.match("steady", "gentle", 2, start=start, records=tmp_path / "games")
    assert not list(tmp_path.iterdir())


def test_the_command_takes_a_start(capsys):
    command = ["match", "steady", "gentle", "--games", "4", "--seed", "3"]
    expected = cb.match("steady", "gentle", 4, 3, start=(110, 112)).to_dict()
    for start in (["110-112"], ["110", "112"]):
        assert main([*command, "--start", *start, "--json"]) == 0
        assert json.loads(capsys.readouterr().out) == expected
    assert main([*command, "--start", "late"]) == 2
    assert "like 110-112" in capsys.readouterr().err


@pytest.mark.parametrize(("variant", "distinct"), [("six-card", 4), ("three-player", 3)])
def test_self_play_is_counted_once_everywhere(variant, distinct, tmp_path):
    told = f"7 games hold only {distinct} different"
    with pytest.warns(UserWarning, match=told):
        result = cb.match("steady", "steady", 7, 1, rules=cb.Rules(variant), records=tmp_path)
    assert (result.games, result.distinct_games) == (7, distinct) and told in str(result)
    games = records_in(tmp_path)
    assert len({cb.record_text(game) for game in games}) == distinct
    marked = [path for path in tmp_path.iterdir() if path.read_text("utf-8").startswith("# This")]
    assert len(marked) == 7 - distinct
    with pytest.warns(UserWarning, match=told):
        kept = result.deals()
    with pytest.warns(UserWarning, match=told):
        read = cb.deals(games)
    assert kept.game.nunique() == distinct and not kept.dealt.duplicated().any()
    pd.testing.assert_frame_equal(*(it.drop(columns=["game", "player"]) for it in (kept, read)))
    assert set(kept.query("deal == 0 and dealer").player) == set(result.players)


def test_the_command_says_when_games_are_repeats(capsys, tmp_path):
    command = ["match", "steady", "steady", "--games", "4", "--records", str(tmp_path)]
    assert main(command) == 0
    assert "4 games hold only 2 different" in capsys.readouterr().out
    assert main([*command, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["distinct_games"] == 2


def test_self_play_is_told_from_the_games_and_not_from_the_names():
    steady, late = cb.quincy("steady"), {"seed": 1, "start": (110, 110)}
    twin = SimpleNamespace(name="twin", discard=steady.discard, play=steady.play)
    assert cb.match(steady, twin, 40, **late).distinct_games == 20
    namesakes = cb.match(cb.quincy("gentle", 1), cb.quincy("gentle", 2), 10, **late)
    assert namesakes.distinct_games == namesakes.deals().game.nunique() == 10
