"""The README and the manual say what the product does."""

import re

import pytest

import cribbage as cb
from tests.docs.examples import PAGES, ROOT, blocks, failures_in


def name_of(page):
    return page.relative_to(ROOT).as_posix()


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "pycon")], ids=name_of)
def test_examples_give_what_they_show(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert failures_in("\n".join(blocks(page, "pycon")), page.name) == 0


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    targets = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', text)
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_names_that_a_page_mentions_exist(page):
    names = re.findall(r"\bcb\.(\w+)", page.read_text(encoding="utf-8"))
    assert [name for name in names if not hasattr(cb, name)] == []


def test_the_example_record_replays():
    (record,) = blocks(ROOT / "docs" / "formats.md", "toml")
    assert cb.parse_record(record).scores == (116, 114)


def test_the_figures_in_the_lesson_plans():
    kinds = [item.kind for item in cb.score_hand("5H 5C 5S KD | QC").items]
    assert kinds == ["fifteen"] * 7 + ["pair"] * 3
    options = cb.analyze_discard("3C 5D 5H 7H 8D 9D", dealer=True)
    assert options[0].discard == cb.parse_cards("5D 5H")
    assert 2.5 < options.option("8D 9D").hand - options[0].hand < 3
    assert cb.hand_distribution().idxmax() == 4
