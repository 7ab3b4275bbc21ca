"""Works the table's page as a player does, and checks how it is laid out."""

from playwright.sync_api import expect

from tests.browser.harness import settle

_OVERLAPS = """() => {
  const parts = [...document.querySelectorAll(`.table :is(.table-plate, .table-held, .cb-bubble,
    .table-stack, .table-count, .table-laid .cb-card:only-of-type, .table-earlier .cb-chips,
    .table-opening, .table-show > h2, .table-shown, .table-lines, .cb-pad, .table-result,
    .table-caption span, .table-hand .cb-cards, .table-screen, .cb-sign, .cb-board,
    .table-actions button, .table-tools button)`)].filter((part) => {
      const clipped = part.closest(".table > *").getBoundingClientRect().width <= 1;
      return !clipped && part.checkVisibility({ visibilityProperty: true });
    });
  const shared = (a, b) => Math.min(
    Math.min(a.right, b.right) - Math.max(a.left, b.left),
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
  const together = (a, b) => a.contains(b) || (a.closest(".table-pile") && b.closest(".table-pile"));
  return parts.flatMap((a, index) => parts.slice(index + 1)
    .filter((b) => !together(a, b) && shared(a.getBoundingClientRect(), b.getBoundingClientRect()) > 1)
    .map((b) => `${a.getAttribute("class")} overlaps ${b.getAttribute("class")}`));
}"""


def assert_nothing_overlaps(page):
    settle(page)
    assert page.evaluate(_OVERLAPS) == [], page.viewport_size


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def hand(page):
    return page.get_by_role("group", name="Your hand").get_by_role("button")


def step(page):
    return page.locator(".table").get_attribute("data-step")


def expect_step(page, name):
    expect(page.locator(".table")).to_have_attribute("data-step", name)


def revision(page):
    return page.locator(".cb:has(> .cb-body > .table)").get_attribute("data-revision")


def wait_for_change(page, before):
    expect(page.locator(".cb:has(> .cb-body > .table)")).not_to_have_attribute(
        "data-revision", before
    )


def come_back_to(page):
    """As when a player returns to this tab after the game has moved on in another."""
    before = revision(page)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    wait_for_change(page, before)
