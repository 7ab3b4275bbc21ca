"""A deal told aloud, one action at a time."""

from collections.abc import Sequence
from dataclasses import replace

from cribbage.actions import Claim, Event, Go, Phase, Play
from cribbage.cards import Card
from cribbage.count import Count
from cribbage.course.scene import YOU, Row, Scene, board
from cribbage.course.staging import StagedDeal, crib_label, hand_label, play_scene
from cribbage.engine import Game
from cribbage.engine.names import does
from cribbage.record.layout import implied_action


def tell_play(game: Game, play: Play) -> str:
    """Lay the card, say any go that must follow, and tell what happened."""
    name, count = game.players[play.seat], game.deals[-1].count + play.card.value
    laid = f"{does(name, 'play' if game.pile else 'lead')} {play.card.label}"
    said = [f"{laid}, and the count is {count}.", *_tell_scores(game, game.apply(play))]
    while game.phase is not Phase.SHOW and (action := implied_action(game)):
        if isinstance(action, Go):
            said.append(f"{does(game.players[action.seat], 'say')} go.")
        said += _tell_scores(game, game.apply(action))
    return " ".join(said)


def tell_show(game: Game, with_board: bool = True) -> tuple[str, Scene]:
    """Peg the hand or crib that is due, and tell it."""
    due, deal = game.due, game.deals[-1]
    assert due is not None
    name = game.players[due.seat]
    if due.source == "crib":
        row = Row(crib_label(name), tuple(sorted(deal.crib)), deal.starter)
    else:
        row = Row(hand_label(name), deal.kept(due.seat), deal.starter)
    game.apply(Claim(due.seat))
    scene = Scene(
        rows=(row,),
        counted=due.count,
        board=board(game.rules, game.pegs, game.players) if with_board else None,
    )
    told = f"{row.label} scores {due.count.total or 'nothing'}."
    return " ".join([told, *tell_win(game)]), scene


def tell_win(game: Game) -> list[str]:
    if game.winner is None:
        return []
    name = game.players[game.events[-1].seat]
    return [f"That reaches {game.rules.target}. {does(name, 'win')}."]


def scene_after_play(game: Game, with_board: bool, with_starter: bool = True) -> Scene:
    """The pile as the last card left it, with the cards that scored lifted."""
    scene = play_scene(game, with_board=with_board, with_starter=with_starter, last_pile=True)
    assert scene.pile is not None
    last = scene.pile.cards[-1:]
    items = [item for event in game.events[-2:] if event.count for item in event.count.items]
    lifted = tuple(card for item in items if item.cards[-1:] == last for card in item.cards)
    return replace(scene, lifted=lifted)


def after_laying(position: StagedDeal, card: Card) -> tuple[str, Scene]:
    """What is said and seen when the learner lays a card in this position."""
    game = position.game()
    told = tell_play(game, Play(YOU, card))
    return told, scene_after_play(game, bool(position.scores), bool(position.starter))


def _tell_scores(game: Game, events: Sequence[Event]) -> list[str]:
    said = [_tell_score(game.players[event.seat], event.count) for event in events if event.count]
    return said + (tell_win(game) if events else [])


def _tell_score(name: str, count: Count) -> str:
    if count.items[0].kind == "go":
        return f"{does(name, 'peg')} {count.total} for the last card."
    return f"{count.spoken.capitalize()}: {does(name, 'peg').replace('You', 'you')} {count.total}."
