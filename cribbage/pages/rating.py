"""The rating as the table and the progress page show it.

Their views ask for it once they are drawn, and again while `waiting`, since judging takes time.
For the same reason the judge, and NumPy with it, is imported only then.
"""

from typing import TYPE_CHECKING, NamedTuple

from cribbage.rules import has_winning_chances
from cribbage.storage import Profile
from cribbage.storage.library import Library
from cribbage.table.sitting import Sitting
from cribbage.wording import counted, percent

if TYPE_CHECKING:
    from cribbage.ratings import Rating
    from cribbage.ratings.history import History


class Rated(NamedTuple):
    label: str
    value: int
    interval: tuple[int, int]
    standing: str


class NextLevel(NamedTuple):
    level: str
    words: str


class AfterGame(NamedTuple):
    figures: list[Rated]
    note: str = ""
    next_level: NextLevel | None = None
    waiting: bool = False


class WayUp(NamedTuple):
    words: str
    skill: str


class RatingReport(NamedTuple):
    rating: Rated
    parts: list[tuple[str, str, str]]
    history: list[tuple[int, int, int]]
    """After each game, oldest first: the rating and the ends of its interval."""
    landmarks: list[tuple[str, int]]
    way_up: WayUp | None
    next_level: NextLevel
    window: int


class RatingProgress(NamedTuple):
    report: RatingReport | None
    waiting: int


def is_rated(sitting: Sitting) -> bool:
    """As `why_unrated` would say, without loading the judge before the result is drawn."""
    game = sitting.game
    return has_winning_chances(game.rules) and game.start is None and sitting.help_is_marked


def after_game(profile: Profile, sitting: Sitting, offers_levels: bool) -> AfterGame:
    """People who share a device each get a figure for this game, and no running one."""
    from cribbage.ratings.estimate import rating_of
    from cribbage.ratings.evidence import evidence
    from cribbage.ratings.history import History, look_further
    from cribbage.ratings.scale import suits

    game = sitting.game
    if sitting.is_shared:
        each = ((game.players[seat], evidence(game, seat)) for seat in sitting.people)
        return AfterGame([_rated(f"{name}’s rating", rating_of(it)) for name, it in each if it])
    history = History(profile)
    if not history.is_settled:
        history = look_further(profile)
    if found := history.games.get(sitting.id) or evidence(game, sitting.people[0]):
        figures, note = [_rated("This game", rating_of(found))], ""
    else:
        figures, note = [], "This game is not rated: every choice had help."
    if not (history.is_settled and history.games):
        return AfterGame(figures, note, waiting=not history.is_settled)
    rating = history.rating()
    # Only once it is clear, or a few unlucky hands would send a player up and down the levels.
    suited = any(suits(level, rating.interval) for level in sitting.levels[-1:])
    offer = _next_level(rating) if offers_levels and not (suited or sitting.match_goes_on) else None
    return AfterGame([*figures, _rated("Your rating", rating)], note, offer)


def progress(profile: Profile) -> RatingProgress:
    if not Library(profile).own_games(1):
        return RatingProgress(None, 0)
    from cribbage.ratings.history import WINDOW, look_further
    from cribbage.ratings.scale import scale

    history = look_further(profile)
    if not (history.is_settled and history.games):
        return RatingProgress(None, history.waiting)
    rating = history.rating()
    report = RatingReport(
        _rated(f"{counted(rating.choices, 'choice')} in {counted(rating.games, 'game')}", rating),
        rating.lines(),
        [(each.value, *each.interval) for each in history.over_time()],
        [(level.capitalize(), value) for level, value in scale().landmarks.items()],
        _way_up(history),
        _next_level(rating),
        WINDOW,
    )
    return RatingProgress(report, history.waiting)


def _rated(label: str, rating: "Rating") -> Rated:
    return Rated(label, rating.value, rating.interval, rating.standing)


def _next_level(rating: "Rating") -> NextLevel:
    from cribbage.ratings.scale import closest_level

    level = closest_level(rating.value)
    chance = percent(rating.win_chance(level))
    words = f"Your closest match at the table is {level.capitalize()}."
    return NextLevel(level, f"{words} You would win about {chance} of your games.")


def _way_up(history: "History") -> WayUp | None:
    from cribbage.coach import MISTAKES

    if (most := history.most_to_gain()) is None:
        return None
    _, _, name, advice = MISTAKES[most.mistake]
    cost = f"Your costliest mistake was {name}: without it you would rate {most.gain} higher."
    return WayUp(f"{cost} {advice}", most.mistake)
