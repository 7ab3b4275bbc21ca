"""What every page has in common."""

import base64
import inspect
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from itertools import count
from types import UnionType
from typing import Any, ClassVar, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

from cribbage.cards import Card
from cribbage.count import Count
from cribbage.errors import MalformedError, quoted
from cribbage.storage import Profile
from cribbage.support import checks
from cribbage.support.checks import Json

Query = dict[str, str]
_Method = TypeVar("_Method", bound=Callable[..., object])
_IDS = count(1)


class Download(NamedTuple):
    name: str
    text: str


def action(method: _Method) -> _Method:
    """Offers a method to the view, as `{type: "its-name", ...its arguments}`."""
    vars(method)["kind"] = "act"
    return method


def question(method: _Method) -> _Method:
    """Like `action`, for a method that changes nothing on the page."""
    vars(method)["kind"] = "ask"
    return method


class Page:
    """A subclass names its `script`, and supplies `snapshot` and its actions and questions."""

    script: ClassVar[str]
    """The view, as a path from the widgets' folder."""
    poll_seconds: ClassVar[float] = 0
    """If set, the snapshot is read this often, and sent when it has changed."""
    is_watched: ClassVar[bool] = False
    """Whether its host asks `has_news` many times a second, of it and of the pages inside it."""
    inner: "Page | None" = None
    """The page that is shown inside this one."""

    def __init__(self, profile: Profile | None = None) -> None:
        self.id, self.revision, self._saved_in = next(_IDS), 0, profile
        self._erasures = profile.erasures if profile else 0

    def snapshot(self) -> object:
        """Everything that the view draws, and nothing that its user may not see."""
        raise NotImplementedError

    def address(self) -> Query:
        """The place on the page, as `go_to` takes it."""
        return {}

    def go_to(self, query: Query) -> None:
        """Called before the first snapshot, with the parameters of the page's address."""

    def heartbeat(self) -> None:
        """Called every few seconds. Raise `revision` if a click on its way should be dropped."""

    def has_news(self) -> bool:
        """Whether somebody else has changed what it shows. It must take next to no time."""
        return False

    def start_again(self) -> None:
        """Called when the profile has been erased. Forgets all that was read from it."""

    @property
    def problem(self) -> str | None:
        return self._saved_in.problem if self._saved_in else None

    def notice_changes(self) -> None:
        """Called before any request or snapshot."""
        if self._saved_in and (erasures := self._saved_in.erasures) != self._erasures:
            self._erasures = erasures
            self.revision += 1
            self.start_again()

    def shown(self) -> Any:
        """The snapshot as the view gets it."""
        return plain(self.snapshot())

    def act(self, request: Json) -> Any:
        return self._call("act", request)

    def ask(self, request: Json) -> Any:
        return self._call("ask", request)

    def _call(self, kind: str, request: Json) -> Any:
        """The request is untrusted, so each argument is checked against its annotation."""
        method = requests(type(self), kind).get(str(request.get("type")))
        if method is None:
            raise MalformedError(f"This page cannot {quoted(request.get('type'))}.")
        arguments = {}
        for name, parameter in list(inspect.signature(method).parameters.items())[1:]:
            if name in request:
                arguments[name] = _checked(name, request[name], parameter.annotation)
            elif parameter.default is parameter.empty:
                raise MalformedError(f"{name} is missing.")
        return plain(method(self, **arguments))


class PersonalPage(Page):
    """A page that works with one person's games and progress: by default, the user's own."""

    def __init__(self, profile: Profile | None = None) -> None:
        self.profile = checks.optional_object("profile", profile, Profile) or Profile.local()
        super().__init__(self.profile)


def requests(page: type, kind: str) -> dict[str, Callable[..., object]]:
    """A page's actions or questions, by the names that the view knows them by."""
    members = (member for base in reversed(page.__mro__) for member in vars(base).items())
    return {name.replace("_", "-"): it for name, it in members if getattr(it, "kind", "") == kind}


def plain(value: Any) -> Any:
    """A snapshot, or any part of one, as JSON's kinds of value."""
    if isinstance(value, Card):
        return str(value)
    if isinstance(value, Count):
        return value.to_dict()
    if is_dataclass(value):
        value = {part.name: getattr(value, part.name) for part in fields(value)}
    elif hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {key: plain(part) for key, part in value.items()}
    return list(map(plain, value)) if isinstance(value, tuple | list) else value


def _checked(name: str, value: object, kind: Any) -> object:
    if isinstance(value, str) and bytes in (kind, *get_args(kind)):
        try:
            return base64.b64decode(value, validate=True)
        except ValueError as error:
            raise MalformedError("The file did not arrive whole. Choose it again.") from error
    if not _fits(value, kind):
        raise MalformedError(f"{name} cannot be {quoted(value)}.")
    return value


def _fits(value: Any, kind: Any) -> bool:
    outer, inner = get_origin(kind) or kind, get_args(kind)
    if outer in (Union, UnionType):
        return any(_fits(value, each) for each in inner)
    if outer is Literal:
        return any(type(value) is type(each) and value == each for each in inner)
    if type(value) is not outer:
        return kind is Any
    parts = value.values() if outer is dict else value
    return not inner or all(_fits(part, inner[-1]) for part in parts)
