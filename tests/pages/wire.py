"""Talks to a page as its view does."""


def tell(conversation, kind, body, revision=0, to=None):
    """The reply to one message, for the outermost page unless another is given."""
    message = {"kind": kind, "id": "a", "revision": revision, "body": body}
    return conversation.reply(message | {"to": (to or conversation.page).id})


def shown(reply, depth=0):
    return reply["update"]["pages"][depth]
