import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cribbage as cb
from cribbage.cards import cards_text


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("5h 5c", "5H 5C"),
        ("10s jd", "TS JD"),
        ("TC", "TC"),
        ("0H", "TH"),
        ("7c9h5h", "7C 9H 5H"),
        ("10h10dAs", "TH TD AS"),
        ("5S,5C", "5S 5C"),
        ("2-3-6-8-10-J", "2 3 6 8 T J"),
        ("555J", "5 5 5 J"),
        ("2♠ 10♣", "2S TC"),
        ("2♠\ufe0f10❤\ufe0f", "2S TH"),
        ("2♤ 3♡ 4♢ 5♧", "2S 3H 4D 5C"),
        ("five of hearts", "5H"),
        ("Ace of Spades, ten of CLUBS and 7 of diamonds", "AS TC 7D"),
        ("five six seven", "5 6 7"),
        ("5 six 7 deuce", "5 6 7 2"),
        ("  5 h ;\t10 C\u00a0/ j ♦ ", "5H TC JD"),
        ("５Ｈ，６Ｃ", "5H 6C"),
        ("\ufeff['5H', “6C”]\r\n", "5H 6C"),
        ("the five of hearts and the jack of clubs", "5H JC"),
        ("\u202a5\u00adh*5c\u202c", "5H 5C"),
        ("5 x X", "5 X X"),
        ("", ""),
    ],
)
def test_cards_as_people_type_them(typed, cards):
    assert cards_text(cb.parse_cards(typed)) == cards


def test_every_card_reads_back_from_each_way_it_is_shown():
    for card in cb.DECK:
        for shown in (card, [card], str(card), card.label, card.name, card.name.upper()):
            assert cb.parse_cards(shown) == (card,)
        assert pickle.loads(pickle.dumps(card)) is card


@pytest.mark.parametrize(
    "typed",
    [
        "5h 5c 5s jd | 5d",
        "5h5c5sjd|5d",
        "5h 5c 5s jd cut 5d",
        "5h5c5sjd cut5d",
        "5h5c5sjdcut5d",
        "5h 5c 5s jd starter=5d",
        "5h 5c 5s jd | cut 5d",
        "5h 5c 5s jd (the cut card is 5d)",
        "5h, 5c, 5s, jd; Starter: 5d",
        "5h 5c 5s jd with the starter five of diamonds",
    ],
)
def test_a_starter_follows_a_bar_or_a_word(typed):
    assert cb.score_hand(typed).total == 29


@pytest.mark.parametrize(
    ("typed", "error", "cause"),
    [
        ("5h 5h 6c 7d | 8s", cb.IllegalError, "5H is there twice"),
        ("5h 5c 6c 7d | 5h", cb.IllegalError, "5H is there twice"),
        ("5555 | 5", cb.IllegalError, "5 cards of rank 5"),
        ("5h 5c 6c | 8s", cb.MalformedError, "4 cards, not 3"),
        ("4 5 6 6 J", cb.MalformedError, "is the starter"),
        ("4h 5c 6d 6s jc", cb.MalformedError, "is the starter"),
        ("4h 5c 6d 6s | jc qc", cb.MalformedError, "one card, not 2"),
        ("4h 5c 6d 6s | jc | qc", cb.MalformedError, "given twice"),
        ("4h 5c 6d 6 | jc", cb.MalformedError, "No suit is given for 6"),
        ("1h 5c 6d 6s | jc", cb.MalformedError, "'1H' is not a card"),
        ("11h 5c 6d 6s | jc", cb.MalformedError, "'11H' is not a card"),
        ("5z 5c 6d 6s | jc", cb.MalformedError, "'5Z' is not a card"),
        ("kings 5c 6d 6s | jc", cb.MalformedError, "'KINGS' is not a card"),
        ("xh 5c 6d 6s | jc", cb.MalformedError, "takes no suit"),
        (None, cb.MalformedError, "not None"),
        ([5, 5, 5, 5], cb.MalformedError, "Cards are text"),
    ],
)
def test_a_refusal_gives_the_cause_and_an_example(typed, error, cause):
    with pytest.raises(error, match=cause) as refusal:
        cb.score_hand(typed)
    assert "like" in str(refusal.value)


@pytest.mark.parametrize("mark", ["|", "cut", "starter"])
def test_a_starter_does_not_pass_for_a_card_that_was_dealt(mark):
    with pytest.raises(cb.MalformedError, match="5D is marked as the starter"):
        cb.analyze_discard(f"5h 5c 5s jd 2c {mark} 5d")
    assert len(cb.analyze_discard("5h|5c|5s|jd|2c|5d")) == 15


def test_a_card_lines_up_in_formatted_text():
    assert f"{cb.Card(cb.Card('5H')):>4}" == "  5H"


def test_input_past_the_limit_is_refused_before_it_is_read():
    with pytest.raises(cb.MalformedError, match="limit"):
        cb.parse_cards("5h " * 100_000)
    with pytest.raises(cb.MalformedError, match="limit"):
        cb.parse_cards(iter(lambda: "5h", None))


PIECES = [*"0123456789atjqkxcdhs ,|-♥♤\n", "10", "of", "five", "hearts", "cut", "starter"]


@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_is_read_or_refused_on_one_line(text):
    for read in (cb.parse_cards, cb.score_hand, cb.score_play):
        try:
            read(text)
        except cb.CribbageError as error:
            assert "\n" not in str(error)
