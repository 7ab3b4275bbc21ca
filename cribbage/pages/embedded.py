"""A page inside an essay, which is drawn from a stored snapshot before any Python has started."""

from pkgutil import resolve_name

from cribbage.errors import IllegalError
from cribbage.pages.conversation import Conversation
from cribbage.pages.page import Page, PersonalPage
from cribbage.support.checks import Json


def embed(page: Page) -> Json:
    """What it takes to make this page again, and its first update."""
    if isinstance(page, PersonalPage):
        raise IllegalError(f"A {type(page).__name__} is one person's, so an essay cannot keep it.")
    recipe = {"page": f"{type(page).__module__}:{type(page).__name__}", "query": page.address()}
    opened = wake(recipe).reply({"kind": "open", "body": {}})
    assert opened is not None
    return {"recipe": recipe, "update": opened["update"]}


def wake(recipe: Json) -> Conversation:
    page: Page = resolve_name(recipe["page"])()
    page.go_to(recipe["query"])
    page.id = 0  # as in the stored update, so that a press made while Python started still counts
    return Conversation(page)
