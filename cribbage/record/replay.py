"""Replaying a deal of which every card is known, move by move."""

from cribbage.actions import Claim, Cut, Deal, Discard, Go, Phase, Play
from cribbage.cards import Card, cards_text
from cribbage.engine import Game
from cribbage.errors import IllegalError, MalformedError
from cribbage.notation import real_cards
from cribbage.record.notes import DEAL_KEYS, by_seat, read_claims, read_stop_after
from cribbage.support.checks import Json, check_keys, located, optional

_Claims = dict[tuple[int, str, Card | None], Claim]


def implied_action(game: Game) -> Go | Claim | None:
    """The go or the count that must come next. A record does not list these."""
    if game.due is not None:
        return Claim(game.due.seat)
    if game.phase is Phase.PLAY and game.turn is not None:
        return None if game.deals[-1].playable(game.turn) else Go(game.turn)
    return None


def replay_deal(game: Game, deal: Json) -> None:
    check_keys(deal, DEAL_KEYS)
    game.apply(Deal(_by_seat(game, deal, "dealt"), _one_card(deal, "from_deck")))
    if "laid_away" in deal:
        for seat, cards in enumerate(_by_seat(game, deal, "laid_away")):
            if cards:
                game.apply(Discard(seat, cards))
    if starter := _one_card(deal, "starter"):
        game.apply(Cut(starter))
    with located("play"):
        play = real_cards(deal.get("play", ""))
    noted = read_claims(deal, game.rules)
    claims: _Claims = {(claim.seat, source, card): claim for source, card, claim in noted}
    _replay_play(game, play, claims)
    _take_implied_actions(game, claims, read_stop_after(deal))
    if claims and game.winner is None:
        seat, source, card = next(iter(claims))
        counted = f"{source} {card}" if card else source
        raise IllegalError(f"There is a claim by {game.players[seat]} for a {counted} not counted.")


def _replay_play(game: Game, play: tuple[Card, ...], claims: _Claims) -> None:
    for card in play:
        _take_implied_actions(game, claims)
        if game.winner is not None:
            # People note a whole play even when it was won part-way. The rest must be legal.
            _replay_play(_without_scores(game), play, {})
            return
        if game.phase is Phase.DEAL:
            raise IllegalError(f"{card} cannot be played: the play is already over.")
        game.apply(Play(game.turn or 0, card))


def _without_scores(game: Game) -> Game:
    """The current deal as it stood at the cut, in a game too young to end."""
    deal, rules = game.deals[-1], game.rules
    fresh = Game(rules, game.players, (0,) * rules.sides, deal.dealer)
    fresh.apply(Deal(deal.dealt, deal.from_deck))
    for seat, cards in enumerate(deal.laid_away):
        fresh.apply(Discard(seat, cards))
    assert deal.starter is not None
    fresh.apply(Cut(deal.starter))
    return fresh


def _take_implied_actions(game: Game, claims: _Claims, limit: int | None = None) -> None:
    taken = 0
    while taken != limit and (action := implied_action(game)):
        if due := game.due:
            card = game.pile[-1] if due.count.in_play else None
            action = claims.pop((due.seat, due.source, card), action)
        game.apply(action)
        taken += 1


def _by_seat(game: Game, deal: Json, key: str) -> tuple[tuple[Card, ...], ...]:
    entries = by_seat(deal, key, game.rules)
    with located(key):
        return tuple(real_cards(entry) for entry in entries)


def _one_card(table: Json, key: str) -> Card | None:
    text = optional(table, key, str) or ""
    with located(key):
        cards = real_cards(text)
    if len(cards) > 1:
        raise MalformedError(f"{key} is one card, not {cards_text(cards)}.")
    return cards[0] if cards else None


def unfinished(game: Game) -> str:
    if game.phase is Phase.DISCARD:
        return "laid_away is not complete."
    if game.phase is Phase.CUT:
        return "The starter is missing."
    left = [card for hand in game.deals[-1].held for card in hand]
    if game.phase is Phase.PLAY:
        return f"The play stops with {cards_text(left)} still in hand."
    return "The counting is not finished."
