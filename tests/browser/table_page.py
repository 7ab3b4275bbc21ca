"""Works the table's page as a player does, and checks how it is laid out."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.harness import a_moment_later, button, settle

_BUTTONS = {"deal": "Deal", "cut": "Cut the deck", "go": "Go", "cover": "Show my cards"}
_OVERLAPS = """() => {
  const parts = [...document.querySelectorAll(`.table :is(.table-plate, .table-held, .cb-bubble,
    .table-stack, .table-count, .table-laid .cb-card:only-of-type, .table-earlier .cb-chips,
    .table-opening, .table-row > *, .table-lines, .cb-pad, .table-result,
    .table-caption span, .table-hand .cb-cards, .table-screen, .cb-sign, .cb-board,
    .table-actions button, .table-tools button)`)].filter((part) => {
      const clipped = part.closest(".table > *").getBoundingClientRect().width <= 1;
      return !clipped && part.checkVisibility({ visibilityProperty: true });
    });
  const shared = (a, b) => Math.min(
    Math.min(a.right, b.right) - Math.max(a.left, b.left),
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
  const box = (part) => part.getBoundingClientRect();
  const together = (a, b) => a.contains(b) || [a, b].every((one) => one.closest(".table-pile"));
  return parts.flatMap((a, index) => parts.slice(index + 1)
    .filter((b) => !together(a, b) && shared(box(a), box(b)) > 1)
    .map((b) => `${a.getAttribute("class")} overlaps ${b.getAttribute("class")}`));
}"""


def assert_nothing_overlaps(page):
    settle(page)
    assert page.evaluate(_OVERLAPS) == [], page.viewport_size


def hand(page):
    return page.get_by_role("group", name="Your hand").get_by_role("button")


def step(page):
    return page.locator(".table").get_attribute("data-step")


def expect_step(page, name):
    expect(page.locator(".table")).to_have_attribute("data-step", name)


def revision(page):
    return page.locator(".cb:has(> .cb-body > .table-frame)").get_attribute("data-revision")


def wait_for_change(page, before):
    expect(page.locator(".cb:has(> .cb-body > .table-frame)")).not_to_have_attribute(
        "data-revision", before
    )


@contextmanager
def away_from(page):
    """As when a player leaves this tab, moves the game on in another, and returns."""
    before = revision(page)
    yield
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    wait_for_change(page, before)


def choose(page, *path):
    """Opens the menu and presses each of these buttons or radios in turn."""
    for name in ("Menu", *path):
        button(page, name).or_(page.get_by_role("radio", name=name, exact=True)).click()
    settle(page)


def totals(page):
    return [int(text) for text in page.locator(".cb-sign strong").all_text_contents()]


def pegs(page):
    return page.locator(".cb-peg").evaluate_all("pegs => pegs.map((peg) => peg.dataset.hole)")


def wait_for_turn(page):
    """Waits until the table has stopped moving by itself, and says what it is waiting for."""
    return page.wait_for_function(
        """() => {
          const table = document.querySelector(".table");
          if (!table) return false;
          const { step, pace } = table.dataset, { busy, revision } = table.closest(".cb").dataset;
          return busy === undefined && (!pace || pace === "cut") && [step, !!pace, revision];
        }"""
    ).json_value()


class Player:
    """Makes the plainest move each time. A subclass says how things are pressed."""

    def __init__(self, page):
        self.page = page

    def play_until(self, *steps):
        last = None
        while True:
            now, is_timed, before = wait_for_turn(self.page)
            if now in steps and not is_timed:
                return now
            move = "Next" if now in ("counted", "challenge", "watch") else _BUTTONS.get(now, now)
            if move == last and now != "play":
                a_moment_later(self.page)
            if is_timed:
                self.page.keyboard.press("n")  # sooner than Quincy would cut, and harmless after
            elif now == "discard":
                self.discard(2 if self.page.get_by_text("ick two cards").count() else 1)
            elif now == "play":
                self.play()
            elif now == "claim":
                self.claim(2)
            else:
                self.press(move)
            last = move
            wait_for_change(self.page, before)


class Mouse(Player):
    def press(self, name):
        button(self.page, name).click()

    def discard(self, cards):
        for place in range(cards):
            hand(self.page).nth(place).click()
        self.press("Send to crib")

    def play(self):
        self.page.get_by_role("group", name="Your hand").get_by_role(
            "button", disabled=False
        ).first.click()

    def claim(self, points):
        for name in (*str(points), "Claim"):
            self.press(name)


class Keyboard(Player):
    def press(self, name):
        self.page.keyboard.press({"Go": "g", "Cut the deck": "c", "Next": "n"}.get(name, "Enter"))

    def discard(self, cards):
        for key in ("Enter", "ArrowRight", "Space", "c") if cards == 2 else ("Enter", "c"):
            self.page.keyboard.press(key)

    def play(self):
        self.page.keyboard.press("Enter")

    def claim(self, points):
        self.page.keyboard.type(f"{points}\n")
