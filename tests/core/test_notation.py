import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cribbage as cb
from cribbage.cards import cards_text
from cribbage.notation import parse_hand, parse_scores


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
    "typed",
    [
        "2 3 7 9 cut a 6",
        "2 3 7 9 CUT A 6",
        "2-3-7-9, and I cut a six!",
        "2 3 7 9, the cut was a 6",
        "2 3 7 9 starter: a 6",
        "2 3 7 9 with a cut of 6",
        "2 3 7 9 and a cut of 6",
        "2 3 7 9 with 6 on the cut",
        "2 3 7 9 with a 6 on the cut.",
        "2379 with a 6 cut",
        "2 3 7 9 (6 cut)",
        "2, 3, 7, 9, a 6 as the starter",
        "2 3 7 9 and a 6 was turned up",
        "2 3 7 9 | a 6 for the cut",
        "2 3 7 9 up card 6",
        "2 3 7 9 | a 6",
        "2 3 7 9 cut - a 6",
        "2 3 7 9, and she cut a 6",
        "2 3 7 9 and the cut’s a 6",
        "Cutting a 6, holding 2 3 7 9",
        "Hand: 2 3 7 9 Cut: 6",
        "The cut was a 6 and my hand was 2 3 7 9",
        "I had a 2, a 3, a 7 and a 9 and flipped a 6",
        "A 2, a 3, a 7 and a 9, cut 6",
    ],
)
def test_a_hand_and_its_starter_in_a_sentence(typed):
    assert parse_hand(typed) == (cb.parse_cards("2 3 7 9"), cb.Card("6"))


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("3 3 7 8 and a K", "3 3 7 8 K"),
        ("3 3 7 8 AND A K", "3 3 7 8 K"),
        ("3h 7d plus a kc", "3H 7D KC"),
        ("an 8, a 9, an ace", "8 9 A"),
        ("a jack of clubs, a five of hearts", "JC 5H"),
        ("a 2 3 4", "A 2 3 4"),
        ("3 3 7 8 & a K", "3 3 7 8 K"),
        ("a 5", "A 5"),
        ("3 3 j k, a 9", "3 3 J K A 9"),
        ("3, 3, 7, a + 9", "3 3 7 A 9"),
        ("3 3 7 and a / 9", "3 3 7 A 9"),
        ("k q a 5 5", "K Q A 5 5"),
        ("a, 2, 3 and a", "A 2 3 A"),
        ("3 3 7 8 and A K", "3 3 7 8 A K"),
        ("3 3 7 8, A 9", "3 3 7 8 A 9"),
        ("3 3 7 8 | a 9", "3 3 7 8 A 9"),
        ("2 3 4 and a cut 5", "2 3 4 A 5"),
        ("2 3 4 a 6 on the cut", "2 3 4 A 6"),
        ("2 3 4 9 cut a", "2 3 4 9 A"),
        ("2h and a of clubs, cut a d", "2H AC AD"),
    ],
)
def test_an_article_is_told_from_an_ace(typed, cards):
    assert cards_text(cb.parse_cards(typed)) == cards


@pytest.mark.parametrize("typed", ["5 and a 2 3 4", "I kept a 2 3 4", "3 3 7 8, a K", "a 2, a 3"])
def test_an_a_that_could_be_either_is_asked_about(typed):
    with pytest.raises(cb.MalformedError, match="an ace"):
        cb.parse_cards(typed)


def test_a_question_mark_may_end_the_cards_but_is_not_one():
    assert cards_text(cb.parse_cards("3 3 7 K?")) == "3 3 7 K"
    with pytest.raises(cb.MalformedError, match="not a card"):
        cb.parse_cards("3 3 ? K")


def test_an_article_does_not_make_up_the_numbers():
    with pytest.raises(cb.MalformedError, match=r"not 5 \(3 3 7 8 K\)"):
        cb.analyze_discard("3 3 7 8 and a K")


def test_a_starter_given_apart_may_have_an_article():
    assert parse_hand("2 3 7 9", "a 6") == parse_hand("2 3 7 9 | 6")


@pytest.mark.parametrize("between", ["-", " – ", " ", ":", ", ", "/", " to ", " vs. "])
def test_scores_as_people_write_them(between):
    assert parse_scores(f"98{between}105") == parse_scores(f"(98{between}105)") == (98, 105)


@pytest.mark.parametrize("typed", ["", "98105", "-1 3", "9.5", "1-2-3", "9" * 5000 + "-1"])
def test_what_is_not_two_scores_is_refused(typed):
    with pytest.raises(cb.MalformedError, match="like 114-117"):
        parse_scores(typed)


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
PIECES += [" a ", " and ", " with ", " on the ", " hand "]


@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_is_read_or_refused_on_one_line(text):
    for read in (cb.parse_cards, cb.score_hand, cb.score_play):
        try:
            read(text)
        except cb.CribbageError as error:
            assert "\n" not in str(error)
