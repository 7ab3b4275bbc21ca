"""How soon each page is usable beside one bare anywidget, its kernel's memory, and a click's delay.
Then how long a move between pages takes, against the first load.

The pages take turns on one server, so a busy spell falls on them all alike. Each visit has a new
kernel, and the first round, which fills the browser's cache, is reported apart.
"""

import argparse
import compileall
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from cribbage.paths import NOTEBOOKS, package_folder
from tests.browser import harness
from tests.browser.servers import PATIENCE, Server, wait_until, write_notebook
from tests.browser.table_page import Mouse, choose

BARE = '''import anywidget

class Bare(anywidget.AnyWidget):
    _esm = """export default { render({ el }) {
      el.innerHTML = "<button data-ready>Bare</button>";
    } }"""

Bare()'''
PAGES = ["bare", "play", "learn", "train"]
TOUR = ["learn", "train", "puzzles", "progress", "review", "analysis", "your-data", "play"]
ACTIVITIES = [
    ("learn", ["Start", "Next"]),
    ("train", ["Count a hand", "2", "Check", "Drills", "Discards Six"]),
    ("puzzles", ["Solve it", "Puzzles", "Endings"]),
    ("progress", []),
    ("review", ["North lost"]),
    ("analysis", ["Play it out", "Stop"]),
    ("your-data", []),
]
MOVE = """async (name) => {
  const [old, start] = [document.querySelector(".cb"), performance.now()];
  document.querySelector(`#site-menu a[href="./${name}"]`).click();
  while (old.isConnected) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""

# Times are taken inside the page, so that driving the browser adds nothing to them.
STOPWATCH = """
window.clicks = [];
window.clickedAt = null;
addEventListener("click", (event) => (clickedAt = event.timeStamp), true);
new MutationObserver((changes) => {
  if (!window.usableAt && document.querySelector("[data-ready]")) usableAt = performance.now();
  const answered = changes.some((change) => change.attributeName === "data-revision");
  if (answered && clickedAt !== null) clicks.push(performance.now() - clickedAt);
  if (answered) clickedAt = null;
}).observe(document, {
  subtree: true, childList: true, attributeFilter: ["data-ready", "data-revision"] });
"""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--clicks", type=int, default=30, help="at the table, for each level")
    args = parser.parse_args()
    compile_as_installed()
    with tempfile.TemporaryDirectory() as scratch, harness.chromium() as browser:
        folder = Path(shutil.copytree(NOTEBOOKS, Path(scratch) / "notebooks"))
        write_notebook(folder / "bare.ipynb", BARE)
        command = [sys.executable, "-m", "tests.browser.shared_app", folder]
        with Server(command, env={"CRIBBAGE_HOME": str(Path(scratch) / "home")}) as server:
            context = browser.new_context(viewport=harness.DESKTOP)
            context.set_default_timeout(PATIENCE * 1000)
            context.add_init_script(STOPWATCH)
            report_start(server, context, args.rounds)
            report_moves(server, context, args.rounds)
            print("\ntable    clicks  median   95th  slowest  kernel after")
            for level in ("steady", "master"):
                table = f"from cribbage_widgets import Table\nTable({level!r}, seed=1)"
                write_notebook(folder / f"{level}.ipynb", table)
                report_clicks(server, context, level, args.clicks)


def compile_as_installed():
    """The bare widget's libraries have their bytecode, and a checkout may not."""
    for name in ("cribbage", "cribbage_widgets"):
        compileall.compile_dir(package_folder(name), quiet=1)


def open_page(server, context, name):
    wait_until(lambda: not server.kernels(), "the last kernel to end")
    page = context.new_page()
    page.goto(f"{server.url}/{name}")
    page.wait_for_function("window.usableAt", polling=200)
    return page, server.kernels()[0]


def megabytes(kernel):
    return kernel.memory_info().rss / 1e6


def report_start(server, context, rounds):
    visits = {name: [] for name in PAGES}
    for _ in range(1 + rounds):
        for name in PAGES:
            page, kernel = open_page(server, context, name)
            seconds = page.evaluate("usableAt") / 1000
            visits[name].append((seconds, megabytes(kernel), sum(kernel.cpu_times()[:2])))
            page.close()
    bare = median(seconds for seconds, _, _ in visits["bare"][1:])
    print(f"Medians of {rounds} visits\npage    first   usable  to bare  kernel  kernel's CPU")
    for name, (first, *later) in visits.items():
        seconds, memory, cpu = map(median, zip(*later, strict=True))
        times = f"{first[0]:5.2f} s  {seconds:5.2f} s  {seconds / bare:6.2f}×"
        print(f"{name:5} {times}  {memory:3.0f} MB  {cpu:10.2f} s")


def report_moves(server, context, rounds):
    """Each round is a new kernel and a tour of the header, with no pause for pages to load."""
    loads, moves = [], {name: [] for name in TOUR}
    for _ in range(rounds):
        page, _ = open_page(server, context, "play")
        loads.append(page.evaluate("usableAt"))
        for name in TOUR:
            moves[name].append(page.evaluate(MOVE, name))
        page.close()
    load = median(loads)
    print(f"\nFirst load {load:.0f} ms\nmove to    median  to first load")
    for name, times in moves.items():
        print(f"{name:9} {median(times):4.0f} ms  {median(times) / load:12.2f}×")
    print(f"Kernel after every activity: {use_every_activity(server, context):.0f} MB")


def use_every_activity(server, context):
    """A deal against Master with a hint, a lesson, two drills, puzzles, a review and a rollout."""
    page, kernel = open_page(server, context, "play")
    choose(page, "Settings", "Master", "Instant", "Close")
    Mouse(page).play_until("play")
    harness.press(page, "Hint")
    Mouse(page).play_until("counted")
    for name, buttons in ACTIVITIES:
        page.evaluate(MOVE, name)
        for button in buttons:
            page.get_by_role("button", name=button).first.click()
            harness.settle(page)
    memory = megabytes(kernel)
    page.close()
    return memory


def report_clicks(server, context, level, count):
    """From the click to the answer being in the document, for every click that Python answers."""
    page, kernel = open_page(server, context, level)
    while len(delays := page.evaluate("clicks")) < count:
        take_turn(page)
    spread = f"{median(delays):3.0f} ms {quantiles(delays, n=20, method='inclusive')[-1]:3.0f} ms"
    print(
        f"{level:8} {len(delays):6}  {spread}  {max(delays):4.0f} ms  {megabytes(kernel):9.0f} MB"
    )
    page.close()


def take_turn(page):
    cards = page.get_by_role("group", name="Your hand").get_by_role("button", disabled=False)
    main_button = page.locator(".table-actions .cb-primary")
    step = page.locator(".table").get_attribute("data-step")
    if step == "discard":
        cards.nth(0).click()
        cards.nth(1).click()
        page.evaluate("clickedAt = null")  # picking a card asks nothing of Python
    if step == "play":
        cards.first.click()
    elif main_button.count():
        main_button.click()
    time.sleep(0.4)  # a player's pace; the table takes anything quicker for a double press


if __name__ == "__main__":
    main()
