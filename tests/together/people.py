"""People at shared tables, each with a page and a database connection of their own."""

import json
import random
import re

from cribbage.actions import CutForDeal, Phase
from cribbage.cards import DECK
from cribbage.classroom.visitor import Visitor
from cribbage.invitations import Invitations
from cribbage.pages.conversation import Conversation
from cribbage.pages.guest import GuestPage
from cribbage.pages.host import HostPage
from cribbage.storage import Profile
from cribbage.together.terms import Terms
from cribbage.wording import labels

NAMES = ("North", "East", "South", "West")
SHORT = {"target": 61}
_SPELLINGS = {word: card for card in DECK for word in (f'"{card}"', card.name, labels([card]))}
_ANY_CARD = re.compile("|".join(map(re.escape, _SPELLINGS)))


class Person:
    """Speaks to a page as its view does, and keeps every message that comes back."""

    def __init__(self, page, query=None):
        self.page, self._conversation, self.heard = page, Conversation(page), []
        self._pages, self._serial = [], -1
        self._send("open", {"query": query or {}})

    def _send(self, kind, body, depth=0):
        to = self._pages[depth] if self._pages else {}
        message = {"kind": kind, "body": body, "to": to.get("id"), "revision": to.get("revision")}
        return self._hear(self._conversation.reply(message))

    def _hear(self, reply):
        if reply:
            assert not reply.get("fault"), reply
            self.heard.append(json.dumps(reply, ensure_ascii=False))
            if "update" in reply:
                self._pages, self._serial = reply["update"]["pages"], reply["serial"]
        return reply

    def listen(self):
        """Takes whatever the page would send unasked."""
        self._hear(self._conversation.news())
        return self

    def beat(self):
        self._send("beat", {"serial": self._serial})
        return self

    @property
    def outer(self):
        return self._pages[0]["state"]

    @property
    def state(self):
        """That of the seat."""
        return self._pages[1]["state"] if self._pages[1:] else None

    @property
    def review(self):
        return self._pages[2]["state"] if self._pages[2:] else None

    def do(self, type, depth=0, **action):
        reply = self._send("act", {"type": type, **action}, depth)
        assert reply.get("ok"), reply.get("error", "The press was dropped.")
        return reply["reply"]

    def press(self, type, **action):
        return self.do(type, 1, **action)

    def attempt(self, type, depth=1, kind="act", **action):
        """The reply, whatever it is."""
        return self._send(kind, {"type": type, **action}, depth)


def guest(device, code):
    return Person(GuestPage(Invitations(), Visitor(device, "127.0.0.1")), {"table": code})


def host(key=None):
    invitations = Invitations()
    visitor = Visitor("host's", "", key or invitations.owners_key(), "127.0.0.1", "8121")
    return Person(HostPage(invitations, visitor, Profile.local()))


def seated(sitters=("friend", "friend"), start=None, **terms):
    """A table's code, and a guest in each of the friends' seats."""
    code = Invitations().set_table(Terms(**terms), list(sitters))
    seats = [seat for seat, kind in enumerate(sitters) if kind == "friend"]
    people = [guest(NAMES[seat], code) for seat in seats]
    for seat, person in zip(seats, people, strict=True):
        person.do("sit", seat=seat, nickname=NAMES[seat])
    if start:
        Invitations().tables.change(code, lambda table: setattr(table.playing, "game", start))
    return code, [person.beat() for person in people]


def table_of(code):
    return Invitations().tables.find(code)


def next_press(state, chance):
    """Something that the snapshot offers, or None."""
    step = state["step"]
    if step == "discard":
        return {"type": step, "cards": chance.sample(state["scene"]["hand"], state["lay_away"])}
    if step == "play":
        return {"type": step, "cards": [chance.choice(state["legal"])]}
    if step == "claim":
        return {"type": step, "points": chance.choice([0, 2, 4, 8])}
    if step == "challenge" and chance.random() < 0.5:
        return {"type": "muggins", "points": chance.choice([2, 4, 6, 8])}
    if step == "coach":
        return {"type": chance.choice(["keep", "take-back"])}
    if step in ("deal", "cut", "go", "counted", "challenge"):
        return {"type": "next" if step in ("counted", "challenge") else step}
    return {"type": "step"} if state["pace"] else None


def play_on(people, until="over", chance=None, after_each=lambda: None):
    """Until it is that step for any of them."""
    chance = chance or random.Random(0)
    while not any(person.listen().state["step"] == until for person in people):
        after_each()
        presses = [(it, press) for it in people if (press := next_press(it.state, chance))]
        assert presses, [person.state["step"] for person in people]
        person, press = chance.choice(presses)
        person.press(**press)
    for person in people:
        person.listen()
    after_each()


def cards_in(messages):
    return {_SPELLINGS[word] for text in messages for word in _ANY_CARD.findall(text)}


def may_see(game, seat):
    """Worked out from the game alone. With no seat, it is what lies face up."""
    if not game.deals:
        return {card for it in game.actions if isinstance(it, CutForDeal) for card in it.cards}
    deal, number = game.deals[-1], len(game.deals) - 1
    seen = {deal.starter, *(card for _, card in deal.played)}
    seen |= set(deal.dealt[seat]) if seat is not None else set()
    counts = [each for each in game.events if each.deal == number] + [game.due] * (
        game.phase is Phase.SHOW
    )
    for each in (each for each in counts if each.source in ("hand", "crib")):
        seen |= set(deal.crib if each.source == "crib" else deal.kept(each.seat))
    return seen
