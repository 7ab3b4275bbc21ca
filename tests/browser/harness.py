"""Chromium, and the checks that every page must pass."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.browser.servers import PATIENCE

DESKTOP = {"width": 1280, "height": 720}
PHONE = {"width": 360, "height": 740}
SHORT_SCREENS = [{"width": w, "height": h} for w, h in ((320, 568), (375, 553), (844, 340))]
"""Short phones, and one held sideways."""
LOOKS = [(size, theme) for size in (DESKTOP, PHONE) for theme in ("light", "dark")]
NO_CHROMIUM = "no Chromium or Chrome was found; install one, or set CRIBBAGE_CHROMIUM to its path"

_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
_PLACES = [
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
]

expect.set_options(timeout=PATIENCE * 500)


def find_chromium():
    chosen = os.environ.get("CRIBBAGE_CHROMIUM")
    candidates = [chosen] if chosen else [*_NAMES, *map(os.path.expandvars, _PLACES)]
    return next(filter(None, map(shutil.which, candidates)), None)


def launch_options():
    return {"executable_path": find_chromium(), "args": ["--disable-gpu", "--no-proxy-server"]}


@contextmanager
def chromium():
    assert find_chromium(), NO_CHROMIUM
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        yield browser
        browser.close()


def watch(page):
    """Returns a list that gathers script errors, and requests beyond 127.0.0.1."""
    faults = []

    def on_request(request):
        address = urlsplit(request.url)
        if address.scheme not in ("blob", "data") and address.hostname != "127.0.0.1":
            faults.append(f"outside request: {request.url}")

    def on_console(message):
        # A test may stop its server or ask for a missing page. The network then complains.
        network = message.text.startswith(("Failed to load resource", "WebSocket connection"))
        if message.type == "error" and not network:
            faults.append(f"console: {message.text}")

    page.on("request", on_request)
    page.on("console", on_console)
    page.on("pageerror", lambda error: faults.append(f"script: {error.stack or error}"))
    return faults


def ready(page):
    """Waits until every output is drawn, and every widget has a snapshot and takes presses."""
    page.wait_for_function(
        """() => {
          if (document.readyState !== "complete") return false;
          if (document.querySelector(".cb[data-settling]")) return false;
          const waiting = `:is([data-route], .essay-page):not(:has([data-ready])),
            .essay-chart:not(:has(.main-svg))`;
          if (!document.querySelector(".site-cells")) return !document.querySelector(waiting);
          const widgets = [...document.querySelectorAll(".site-widget")];
          return window.jupyterapp && !document.querySelector(".site-output > script")
            && widgets.every((output) => output.querySelector(".lm-Widget > .lm-Widget > *"))
            && !document.querySelector(".cb:not([data-ready])");
        }"""
    )
    assert not page.get_by_text("There was an error when executing cell").count(), (
        "A cell failed. Its traceback is in the server's output."
    )
    return page


def reload(page):
    page.reload()
    return ready(page)


def settle(page):
    """Waits until no action is in flight, nothing is moving, and a press would be taken."""
    page.wait_for_function(
        """async () => {
          await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
        }"""
    )
    page.wait_for_function(
        """() => !document.querySelector(".cb:is([data-busy], [data-settling])")
          && document.getAnimations().every(
            (a) => a.playState !== "running" || a.effect.getTiming().iterations === Infinity)"""
    )


def a_moment_later(page):
    """Puts the page's clock on, so that the next press is not the second half of a double one."""
    page.evaluate(
        """() => {
          const now = Performance.prototype.now.bind(performance);
          window.skipped = (window.skipped ?? 0) + 400;
          performance.now = () => now() + skipped;
        }"""
    )


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    """Clicks the first button of this name, and waits for what it does."""
    button(page, name).first.click()
    settle(page)


def type_number(page, number):
    """Answers on the number pad, by keyboard."""
    expect(page.locator(".cb-pad")).to_be_visible()
    page.keyboard.type(str(number))
    page.keyboard.press("Enter")
    settle(page)


def set_look(page, size=DESKTOP, theme="light"):
    page.set_viewport_size(size)
    page.emulate_media(color_scheme=theme)
    # Plotly redraws a moment after a resize, by a timer.
    page.wait_for_function(
        """() => [...document.querySelectorAll(".js-plotly-plot .main-svg")].every(
          (drawing) => drawing.getBoundingClientRect().width <= innerWidth)"""
    )
    settle(page)


def each_look(page):
    """Puts the page in both sizes and both themes in turn, yielding a name for each."""
    for size, theme in LOOKS:
        set_look(page, size, theme)
        yield f"{'phone' if size is PHONE else 'desktop'}-{theme}"
    set_look(page)


def announced(page):
    """The lines in the live region, oldest first."""
    return page.locator(".cb > [role=log] p").all_text_contents()


def assert_accessible(page, within=None):
    """axe finds nothing serious, on the whole page or `within` a selector."""
    settle(page)
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    violations = page.evaluate(
        """async (within) =>
          (await axe.run(within ?? document, { resultTypes: ["violations"] })).violations""",
        within,
    )
    serious = [
        f"{violation['id']}: {node['html'][:200]}\n{node.get('failureSummary')}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"][:4]
    ]
    assert not serious, "\n".join(serious)


def assert_fits(page, scrolls_down=False):
    """Nothing scrolls sideways or, unless allowed, down; and no control or card is cut off."""
    settle(page)
    problems = page.evaluate(
        """(scrollsDown) => {
          const page = document.documentElement, problems = [];
          if (page.scrollWidth > innerWidth) problems.push(`${page.scrollWidth}px wide`);
          if (!scrollsDown && page.scrollHeight > innerHeight)
            problems.push(`${page.scrollHeight}px high`);
          const things = "button, a, .cb-card, .cb-board, .cb-bubble";
          for (const el of document.querySelectorAll(things)) {
            if (!el.checkVisibility() || el.closest(".cb-scroll, .cb-dialog-body")) continue;
            const { left, right, top, bottom } = el.getBoundingClientRect();
            const outside = left < -1 || right > innerWidth + 1
              || (!scrollsDown && (top < -1 || bottom > innerHeight + 1));
            if (outside) problems.push(`cut off: ${el.outerHTML.slice(0, 120)}`);
          }
          return problems;
        }""",
        scrolls_down,
    )
    assert not problems, f"At {page.viewport_size}: " + "\n".join(problems)


def screenshot(page, name, full_page=False):
    """Saves a picture in the folder that CRIBBAGE_SCREENSHOTS names, if it is set."""
    if folder := os.environ.get("CRIBBAGE_SCREENSHOTS"):
        settle(page)
        page.screenshot(path=Path(folder) / f"{name}.png", full_page=full_page)


def check_every_look(page, name, scrolls_down=False):
    """At both sizes and in both themes: takes a screenshot, checks the fit, and runs axe."""
    for look in each_look(page):
        screenshot(page, f"{name}-{look}", full_page=scrolls_down)
        assert_fits(page, scrolls_down)
        assert_accessible(page)
