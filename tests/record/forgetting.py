"""Records of whole games, written again as somebody at the board might remember them."""

import json
import tomllib

import cribbage as cb
from cribbage.actions import Deal, Go, Play

CLUB_NIGHT = """\
format = 1
players = ["You", "Opponent"]

[[deal]]
dealer = 0
end = [17, 9]

[[deal]]
dealt = ["4 5 6 6 9 K", "? ? ? ? ? ?"]
laid_away = ["9 K", "?"]
starter = "K"
play = "4 8 6 7 6 (31-2) 10 5 (15-2) Q"
end = [35, 19]
"""
# You: 31, 2; fifteen, 2; the hand, 14. The opponent: a run, 3; the last card, 1; the hand, 2;
# and so 4 in the crib.


def noted(game, goes=True):
    """The game's record as tables, with the sheet's scores and perhaps each go."""
    record, again = tomllib.loads(cb.record_text(game)), game.replayed(0)
    deals, deal, play = iter(record["deal"]), {}, []
    for action in game.actions:
        if isinstance(action, Deal):
            deal, play = next(deals), []
        again.apply(action)
        if isinstance(action, Play) or (goes and isinstance(action, Go)):
            play.append(str(getattr(action, "card", "go")))
        deal.update(play=" ".join(play), end=list(again.scores))
    return record


def seen_by(record, seat):
    """Without the cards that only other seats saw."""
    for deal in record["deal"]:
        deal.pop("from_deck", None)
        for key in ("dealt", "laid_away"):
            deal[key] = [cards if n == seat else "?" for n, cards in enumerate(deal[key])]
    return record


def forgetful(record, rng, share):
    """With this share of the cards forgotten, and often the suits."""

    def faded(text, suits):
        words = (word if suits or word in ("go", "?") else word[0] for word in text.split())
        return " ".join("?" if word != "go" and rng.random() < share else word for word in words)

    for deal in record["deal"]:
        suits = rng.random() < 0.4 or "claims" in deal
        for key in ("dealt", "laid_away", "starter", "from_deck", "play"):
            if isinstance(cards := deal.get(key), list):
                deal[key] = [faded(each, suits and rng.random() < 0.9) for each in cards]
            elif cards:
                deal[key] = faded(cards, suits)
    return record


def text_of(record):
    def value(it):
        if isinstance(it, dict):
            return "{" + ", ".join(f"{key} = {value(part)}" for key, part in it.items()) + "}"
        return f"[{', '.join(map(value, it))}]" if isinstance(it, list) else json.dumps(it)

    return "".join(f"{key} = {value(it)}\n" for key, it in record.items())
