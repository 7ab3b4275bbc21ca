"""The Python end of the site's worker. `assets/worker.js` calls it, with JSON both ways."""

import json
import sys
from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module, invalidate_caches

from cribbage.errors import StorageError
from cribbage.pages.conversation import Conversation
from cribbage.pages.embedded import wake
from cribbage.pages.shell import ROUTES, Shell, open_route, page_class
from cribbage.position import Position
from cribbage.storage import Profile

_conversations: dict[int, Conversation] = {}
_profile = cache(Profile.local)


def reply(line: int, subject: str, message: str) -> str:
    """`subject` is the name of a route, or the recipe for a page in an essay."""
    request = json.loads(message)
    if line not in _conversations:
        try:
            _conversations[line] = _start(json.loads(subject))
        except StorageError as error:
            return json.dumps({"id": request["id"], "error": str(error)})
    return json.dumps(_conversations[line].reply(request))


def close(line: int) -> None:
    _conversations.pop(line, None)


def _start(subject: object) -> Conversation:
    if isinstance(subject, dict):
        return wake(subject)
    return Shell(str(subject), open_route(str(subject), _profile()))


class _NumPyFetcher:
    def __init__(self, fetch: Callable[[], bool]) -> None:
        self._fetch = fetch

    def find_spec(self, name: str, *_: object) -> None:
        if name == "numpy":
            if not self._fetch():
                raise StorageError("Part of the app has not arrived. Check your connection.")
            invalidate_caches()


def on_first_need_of_numpy(fetch: Callable[[], bool]) -> None:
    """`fetch` puts NumPy and the tables in place, and says whether it could."""
    sys.meta_path.insert(0, _NumPyFetcher(fetch))


def warm_up() -> Iterator[None]:
    """Does, a step at a time, what would otherwise hold up somebody's first use of each thing."""
    for module in ("numpy", "numpy.random", "cribbage.players", "cribbage.arena", "cribbage.coach"):
        import_module(module)
        yield
    from cribbage.coach import ranked

    dealt, kept = "5H 5C 6D 7S JC KD", "5H 5C 6D 7S"
    for position in (
        Position(dealt, dealer=True),
        Position(dealt, dealer=False),
        Position(kept, dealer=False, laid_away="JC KD", starter="2S"),
        Position(kept, dealer=True, laid_away="JC KD", starter="2S", play="4D"),
    ):
        ranked(position.view())
        yield
    for name in ROUTES:
        page_class(name)
        yield
