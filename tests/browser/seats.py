"""Plays at several seats at once. Each page presses its own buttons, so presses really do cross."""

from playwright.sync_api import expect

from tests.browser.harness import press

_PLAY = """(until) => {
  clearInterval(window.player);
  window.player = setInterval(() => {
    const table = document.querySelector(".table");
    if (!table || table.closest(".cb").hasAttribute("data-busy")) return;
    const all = (selector) => [...table.querySelectorAll(selector)];
    const { step } = table.dataset, main = all(".table-middle button:enabled")[0];
    if (until.includes(step)) return clearInterval(window.player);
    if (step === "claim") all(".cb-pad button").filter((b) => /^(4|Claim)$/.test(b.textContent))
      .forEach((button) => button.click());
    else if (step === "play") all(".table-hand button:not([aria-disabled])")[0]?.click();
    else if (main) main.click();
    else if (step === "discard") all(".table-hand [aria-pressed=false]")[0].click();
  }, 60);
}"""


def start_playing(page, *until):
    page.evaluate(_PLAY, [*until, "over"])


def play_until(pages, *steps):
    for page in pages:
        start_playing(page, *steps)
    for page in pages:
        page.locator(", ".join(f".table[data-step={step}]" for step in steps)).wait_for()


def sit_down(page, nickname, button="Sit down"):
    page.get_by_label("Your nickname").first.fill(nickname)
    press(page, button)


def bar_says(page, text):
    expect(page.locator(".together-bar p")).to_contain_text(text)
