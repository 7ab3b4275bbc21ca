import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cribbage as cb
from tests.games import random_game

RECORD = """\
format = 1
players = ["Zoë", "Quincy"]
start = [100, 100]

[rules]
muggins = true

[[deal]]
dealer = 1
dealt = ["4H 5C 6D 6S 9C KD", "2C 3D 7H 8S TC QH"]
laid_away = ["9C KD", "2C 3D"]
starter = "KS"
play = "4H 8S 6D 7H 6S TC 5C QH"
claims = [{ seat = 0, for = "hand", points = 12 }]
"""
# Zoë: 31, 2; fifteen, 2; 12 of her 14. Quincy: a run, 3; the last card, 1;
# muggins, 2; his hand, 2; his crib, 6.
SCORES = (116, 114)


def test_a_record_typed_from_a_real_board():
    game = cb.parse_record(RECORD)
    assert (game.players, game.scores, game.winner) == (("Zoë", "Quincy"), SCORES, None)


def test_cards_noted_after_the_winning_peg_count_for_nothing_but_must_be_legal():
    record = RECORD.replace("[100, 100]", "[112, 118]")
    game = cb.parse_record(record)
    assert (game.scores, game.winner, game.games_won) == ((112, 121), 1, 1)
    with pytest.raises(cb.IllegalError, match="Deal 1: AH cannot be played"):
        cb.parse_record(record.replace("5C QH", "5C AH"))


def curled(text):
    return re.sub(r'"([^"]*)"', r"“\1”", text)


@pytest.mark.parametrize(
    "saved",
    [
        RECORD.encode("utf-8-sig"),
        RECORD.replace("\n", "\r\n").encode("utf-16"),
        RECORD.replace("\n", "\n\n  ").encode(),
        f"```toml\n{RECORD}```\n".encode(),
        curled(RECORD).encode(),
        curled(RECORD).encode("cp1252"),
        RECORD.replace("4H 8S 6D 7H 6S TC", "4♥; 8s; 6d;7h; 6S; 10c;").encode(),
    ],
)
def test_a_record_reads_the_same_however_it_was_saved(saved, tmp_path):
    (tmp_path / "game.toml").write_bytes(saved)
    game = cb.read_record(tmp_path / "game.toml")
    assert (game.players, game.scores) == (("Zoë", "Quincy"), SCORES)


@pytest.mark.parametrize(
    ("old", "new", "error", "message"),
    [
        ("format = 1", "format = 2", cb.MalformedError, "format 2.*Update"),
        ("format = 1", "", cb.MalformedError, "not a game record"),
        ('starter = "KS"', "starter = KS", cb.MalformedError, "line 12"),
        ("starter =", "stater =", cb.MalformedError, "Deal 1: 'stater'.*Did you mean starter"),
        ("muggins =", "mugins =", cb.MalformedError, "Did you mean muggins"),
        ('"KS"', '"KZ"', cb.MalformedError, "Deal 1: starter: 'KZ' is not a card"),
        ('"KS"', '"x"', cb.MalformedError, "Deal 1: starter: It matters which ten-card"),
        ('"KS"', '"KD"', cb.IllegalError, "Deal 1: KD was dealt"),
        ('TC QH"]', 'TC 4H"]', cb.IllegalError, "Deal 1: The deal has 4H twice"),
        ('["9C KD"', '["9C KH"', cb.IllegalError, "Deal 1: KH cannot be laid away"),
        ("4H 8S 6D", "8S 4H 6D", cb.IllegalError, "Deal 1: 8S .* not held by Zoë, whose turn"),
        ("4H 8S 6D", "9C 8S 6D", cb.IllegalError, "Deal 1: 9C .* Zoë laid it away"),
        ("4H 8S 6D 7H 6S TC 5C QH", "6D TC 6S QH", cb.IllegalError, "QH would make 32"),
        ('5C QH"', '5C QH AS"', cb.IllegalError, "AS cannot be played: the play is already over"),
        ('"hand"', '"crib"', cb.IllegalError, "claim by Zoë for a crib"),
        ("[100, 100]", "[100, 121]", cb.IllegalError, "cannot start at 121"),
        ("dealer = 1", "dealer = true", cb.MalformedError, "dealer is a whole number"),
    ],
)
def test_a_broken_record_names_the_deal_the_card_and_the_rule(old, new, error, message):
    assert old in RECORD
    with pytest.raises(error, match=message):
        cb.parse_record(RECORD.replace(old, new))


def test_deals_must_follow_one_another():
    second = RECORD[RECORD.index("[[deal]]") :]
    with pytest.raises(cb.IllegalError, match="Deal 2: The dealer must be 0"):
        cb.parse_record(RECORD + second)
    with pytest.raises(cb.IllegalError, match="Deal 1: The play stops with 5C QH"):
        cb.parse_record(RECORD.replace(" 5C QH", "").replace("claims", "#") + second)
    with pytest.raises(cb.IllegalError, match="Deal 2: the game was already won"):
        cb.parse_record(RECORD.replace("[100, 100]", "[100, 120]") + second)


@given(st.lists(st.text(max_size=20), min_size=2, max_size=2))
def test_any_names_survive_a_record(names):
    assert cb.parse_record(cb.record_text(cb.Game(players=names))).players == tuple(names)


def test_a_failed_write_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "game.toml"
    cb.write_record(cb.parse_record(RECORD), path)
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(cb.StorageError, match="No space left"):
        cb.write_record(random_game(cb.Rules(), 1), path)
    assert cb.read_record(path).scores == SCORES
    assert list(tmp_path.iterdir()) == [path]


VALUES = ["-1", "0", "3", "1e400", "9" * 30, "0x" + "f" * 5000, "true", '""', '"5H"', '"x"', "[]"]
VALUES += ["[[]]", "[1, 2]", '["", ""]', '["5H 6C"]', "{}", "[{}]", "2020-01-01", "{ a = 1 }"]
LONG_RECORD = cb.record_text(random_game(cb.Rules("three-player", club=True), 4, (100, 100, 100)))
PIECES = re.findall(r'"[^"]*"|\[[^\[\]]*\]|\w+|\s+|.', LONG_RECORD)


@given(st.dictionaries(st.integers(0, len(PIECES)), st.sampled_from(VALUES + PIECES), max_size=3))
def test_a_mangled_record_is_read_or_refused(changes):
    read_or_refuse("".join(changes.get(place, piece) for place, piece in enumerate(PIECES)))


def test_any_value_under_any_key_is_read_or_refused():
    for key in re.finditer(r"(?m)\w+ = (\[.*\]$|\"[^\"]*\"|\w+)", LONG_RECORD[:900]):
        for value in VALUES:
            read_or_refuse(LONG_RECORD[: key.start(1)] + value + LONG_RECORD[key.end(1) :])


def read_or_refuse(text):
    try:
        game = cb.parse_record(text)
    except cb.CribbageError as error:
        assert len(str(error)) < 400
    else:
        assert cb.parse_record(cb.record_text(game)).events == game.events
