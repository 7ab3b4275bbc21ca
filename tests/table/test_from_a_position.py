"""Play from here: where it seats you, its address, and that it counts for nothing."""

import pytest

from cribbage import CribbageError, Position, Rules, parse_position
from cribbage.pages.shell import Shell, open_route
from cribbage.pages.table import TablePage
from cribbage.storage import Profile
from cribbage.storage.backup import Import, export_all
from cribbage.storage.dated_backups import Holdings
from cribbage.storage.games import MAIN_SLOT, POSITIONS_KEPT, GameStore
from cribbage.storage.library import Library
from cribbage_widgets import Table
from tests.pages.wire import shown, tell
from tests.table.driving import act, held, new_table, next_move, play_until

PAIR_IT = "8C 9D 10H 10S; dealer; laid away 2C KD; starter 3S; play 8H; score 112-114"


def opened(profile, position=PAIR_IT, **query):
    """As following a link does."""
    shell = Shell("play", open_route("play", profile))
    reply = tell(shell, "open", {"page": "play", "query": {"position": position, **query}})
    assert reply["ok"]
    return shell.page


def rows(profile, table="games"):
    return [tuple(row) for row in profile.database.query(f"SELECT * FROM {table}")]


@pytest.mark.parametrize(
    "text",
    [
        PAIR_IT,
        "4H 5C 6D JS; pone; laid away 9C KD; starter JC; score 108-112",
        "4H 5C 6D JS 9C KD; pone; score 115-118",
        "5C KD QS 9H; pone; laid away 2C 3C; starter 7D; play KD JH QS go; score 55-57; to 61",
        "4H 5C 6D; dealer; laid away 9C KD; starter 2S; play 7H; score 55-57; five-card",
        "4H 5C 6D JS; pone; laid away 9C; starter 2S; score 115-114-113; three-player",
        "4H 5C 6D JS 9C; partner deals; score 115-114; four-player; club",
    ],
)
def test_it_seats_you_at_the_position_and_plays_to_the_end(text):
    table = opened(Profile.temporary(), text, level="gentle")
    assert table.sitting.game.position(0) == parse_position(text)
    assert table.shown()["position"] == str(parse_position(text))
    assert "From a position" in table.shown()["title"]
    state = play_until(table, "over", seed=1)
    assert table.sitting.levels in ([], ["gentle"])
    assert all(sum(row[:-1]) == row[-1] for row in state["result"]["rows"])
    assert state["game"] is None


def test_ranks_alone_will_do_and_so_will_a_score_alone():
    state = opened(Profile.temporary(), "8 9 10 10; dealer; play 8").shown()
    assert ([card[0] for card in held(state)], state["step"]) == (list("89TT"), "play")
    table = opened(Profile.temporary(), "no cards; pone; score 100-90")
    assert (table.shown()["step"], table.sitting.game.scores) == ("discard", (100, 90))


def test_the_address_sets_the_level_and_the_coach_but_not_for_your_own_game():
    profile = Profile.temporary()
    table = opened(profile, level="master", coach="1")
    assert (table.settings.level, table.settings.coach) == ("master", True)
    assert not opened(profile, coach="0").settings.coach
    own = TablePage(profile).settings
    assert (own.level, own.coach) == ("steady", False)


def test_a_reload_resumes_and_the_link_starts_again():
    profile = Profile.temporary()
    table = opened(profile, level="sharp")
    moved = act(table, "play", cards=["8C"])
    assert opened(profile, **table.address()).shown() == moved
    assert len(held(opened(profile, level="sharp").shown())) == 4
    assert opened(profile, **table.address()).shown() == moved
    over = play_until(table, "over")
    assert opened(profile, **table.address()).shown() == over


def test_try_again_deals_the_hidden_cards_afresh_at_the_same_address():
    profile = Profile.temporary()
    table, hands = opened(profile), set()
    address = dict(table.address())
    for finish in (False, True, False, False):
        hands.add(table.sitting.game.deals[0].dealt[1])
        play_until(table, "over") if finish else act(table, "play", cards=["9D"])
        assert "afresh" in act(table, "again")["talk"]["text"]
        assert table.sitting.game.position(0) == parse_position(PAIR_IT)
    assert len(hands) == 4 and table.address() == address
    assert len(rows(profile)) == 2  # with the person's own
    with pytest.raises(CribbageError, match="only from its position"):
        act(table, "new-game")


def test_no_hidden_card_reaches_the_page():
    table = opened(Profile.temporary())
    hidden = set(map(str, table.sitting.game.deals[0].dealt[1])) - {"8H"}
    assert not [card for card in hidden if f"'{card}'" in str(table.shown())]


def test_it_leaves_your_own_game_alone_and_counts_nowhere_even_once_imported():
    profile, elsewhere = Profile.temporary(), Profile.temporary()
    own = new_table(profile=profile)
    play_until(own, "play")
    saved = GameStore(profile).latest(MAIN_SLOT)
    statistics = own.ask({"type": "statistics"})
    play_until(opened(profile), "over")
    play_until(Table(position=PAIR_IT, slot=MAIN_SLOT, profile=profile)._page, "over")
    Import(elsewhere, export_all(profile)).finish()
    for each in (profile, elsewhere):
        assert len(rows(each)) == 3
        assert TablePage(each).sitting.id == saved.id
        assert GameStore(each).get(saved.id).record == saved.record
        assert TablePage(each).ask({"type": "statistics"}) == statistics
        # Leaks, fairness and drills all draw on the library's own games.
        assert (len(Library(each)), Library(each).own_games()) == (0, [])
        assert each.database.write(lambda it, each=each: Holdings.of(it, each.id)).games == 0


def test_only_the_latest_are_kept():
    profile = Profile.temporary()
    play_until(new_table(profile=profile), "play")
    own = GameStore(profile).latest(MAIN_SLOT)
    for _ in range(POSITIONS_KEPT + 3):
        table = opened(profile)
        act(table, "change-settings", changes={"speed": "fast"})
    for name in ("games", "slots", "table_settings"):
        assert len(rows(profile, name)) == POSITIONS_KEPT + 1
    assert GameStore(profile).latest(MAIN_SLOT) == own
    assert opened(profile, **table.address()).sitting.id == table.sitting.id


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"position": "5 5 5 5; dealer; play 5"}, "5"),
        ({"position": "4 5 6 J"}, "who deals"),
        ({"position": "4 5 6 J; pone; score 121-100"}, "game is over"),
        ({"position": PAIR_IT, "level": "wizard"}, "level is one of"),
    ],
)
def test_a_bad_address_says_why_and_moves_nothing(query, cause):
    profile = Profile.temporary()
    waiting = play_until(new_table(profile=profile), lambda state: state["pace"])
    before, shell = rows(profile), Shell("play", open_route("play", profile))
    reply = tell(shell, "open", {"page": "play", "query": query})
    state = shown(reply)["state"]
    assert cause in state["refusal"]["cause"] and state["pace"] is None
    assert reply["update"]["address"]["query"] == query
    with pytest.raises(CribbageError, match=cause):
        shell.page.act(next_move(waiting))
    assert rows(profile) == before


def test_in_a_notebook_a_seed_fixes_the_hidden_cards_and_the_cell_resumes():
    def table(position, profile):
        return Table(position=position, level="sharp", seed=3, profile=profile)._page

    profile = Profile.temporary()
    first, other = table(PAIR_IT, profile), table(parse_position(PAIR_IT), Profile.temporary())
    assert first.sitting.game.deals[0].dealt == other.sitting.game.deals[0].dealt
    moved = act(first, "play", cards=["8C"])
    assert table(PAIR_IT, profile).shown() == moved
    assert len(held(table(Position("A 2 3 4", False), profile).shown())) == 4


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"position": 7}, "A position is a Position"),
        ({"position": "4 5 6; pone"}, "A hand is"),
        ({"position": PAIR_IT, "rules": Rules("five-card")}, "its own rules"),
    ],
)
def test_bad_arguments_are_refused(arguments, cause):
    with pytest.raises(CribbageError, match=cause):
        Table(**arguments)
