"""The teacher's requests to read a list of names, and to add those pupils."""

import base64

from cribbage.classroom.live import Json
from cribbage.classroom.roster import read_roster
from cribbage.classroom.school_class import SchoolClass
from cribbage.errors import MalformedError
from cribbage.fields import optional, required


def preview(question: Json) -> object:
    return read_roster(_uploaded(question))


def enrol(school_class: SchoolClass, action: Json) -> object:
    lines = required(action, "names", str).splitlines()
    return school_class.pupils.add_missing(filter(str.strip, lines))


def _uploaded(question: Json) -> bytes:
    content = optional(question, "base64", str)
    if content is None:
        raise MalformedError("That file is far too large to be a roster.")
    try:
        return base64.b64decode(content)
    except ValueError as error:
        raise MalformedError("The file did not arrive whole. Choose it again.") from error
