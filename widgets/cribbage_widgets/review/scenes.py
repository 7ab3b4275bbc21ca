"""A past game in the table's own pictures and words, with every card face up."""

from cribbage.actions import Claim, Discard, Due, Go, Phase, Play
from cribbage.cards import codes
from cribbage.engine import Game
from cribbage.engine.claims import stated_points
from cribbage.reviewing.decisions import cards_of
from cribbage.table import narration, position, show
from cribbage_widgets.kit import Json


def scenes(game: Game, seat: int) -> dict[int, Json]:
    """By the index of its action: each scene's position, words and lifted cards."""
    staged, everyone = {}, range(game.rules.seats)
    past = game.replayed(0)
    for index, action in enumerate(game.actions):
        before, due, in_show = position(past, seat, everyone), past.due, past.phase is Phase.SHOW
        events = past.apply(action)
        after = position(past, seat, everyone, ended_pile=isinstance(action, Play | Go | Claim))
        lines = [narration.action_line(past, action, getattr(action, "seat", None))]
        lifted = codes(cards_of(action)) if isinstance(action, Discard | Play) else []
        # A discard is shown among the cards that it came from.
        shown = before if isinstance(action, Discard) else after
        if in_show and due:
            counted = f"{show.title(past, due)}: {due.count.spoken}."
            lines = [counted, show.verdict(past, due, events[0])]
            shown = _showing(before, past, due)
        lines += [narration.score_line(past, event) for event in events]
        if past.winner is not None:
            lines.append(f"{narration.outcome(past)}.")
        is_miscount = (
            due and isinstance(action, Claim) and stated_points(due, action) != due.count.total
        )
        if not past.deals or not (any(lines) or is_miscount):
            continue  # the cut for deal, or a right call of nothing
        staged[index] = {
            "position": shown | {"lanes": after["lanes"]},
            "line": " ".join(filter(None, lines)).removeprefix(f"Deal {len(past.deals)}. "),
            "lifted": lifted,
        }
    return staged


def _showing(table: Json, game: Game, due: Due) -> Json:
    """The table with only the counted cards on it, in front of their owner."""
    cards = codes(show.cards_of(game, due))
    seats = [each | {"cards": cards if each["seat"] == due.seat else []} for each in table["seats"]]
    crib = table["crib"] | {"size": 0} if due.source == "crib" else table["crib"]
    return table | {"seats": seats, "crib": crib, "count": None}
