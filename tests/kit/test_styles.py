"""The style sheets keep to what Safari 17.0 understands."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHEETS = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for folder in ("cribbage", "widgets")
    for path in (ROOT / folder).rglob("*.css")
}


def test_colours_follow_the_theme_without_the_newer_function():
    using = [name for name, text in SHEETS.items() if "light-dark(" in text]
    assert SHEETS and not using, "Write var(--if-light, A) var(--if-dark, B): see kit/theme.css."


def test_properties_that_need_a_prefix_have_it():
    bare = [
        (name, declaration)
        for name, text in SHEETS.items()
        for rule in text.split("}")
        for declaration in re.findall(r"(?<![\w-])(?:user-select|backdrop-filter):[^;]+", rule)
        if f"-webkit-{declaration}" not in rule
    ]
    assert not bare
