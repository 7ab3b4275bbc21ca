"""A wrong total at the table is explained as it is in a lesson."""

import json

import pytest

from tests.games import at_the_lead, lay
from tests.table.driving import act, table_with


@pytest.mark.parametrize(
    ("kept", "starter", "play", "claim", "words", "missed"),
    [
        ("TS JH QC QD", "KS", "TS AH JH 2H 3S 4C QC QD", 8, "Each run is longer than that", []),
        ("TD 8D 6D QS", "KD", "TD AH 8D 2H 6D 3S QS 4C", 5, "cannot complete one", []),
        ("7D 8S JC QS", "KC", "7D AH 8S 2H JC 3S QS 4C", 5, "one for his nobs", ["nobs"]),
    ],
)
def test_the_likeliest_slip_is_named_and_only_it_is_marked(
    kept, starter, play, claim, words, missed
):
    game = lay(at_the_lead(kept, "AH 2H 3S 4C", starter=starter), play)
    state = act(table_with(game, counting="self"), "claim", points=claim)
    assert words in json.dumps(state)
    tally = state["tally"]
    assert [tally["count"]["items"][place]["kind"] for place in tally["missed"]] == missed
