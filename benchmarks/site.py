"""The static site beside the Voilà app and a bare Pyodide worker: starts, clicks and size.

A first visit is a new browser profile, and a return is the same profile once the site is kept. The
hosts take turns, so a busy spell falls on them all alike.
"""

import argparse
import gzip
import shutil
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

from benchmarks.startup import STOPWATCH, compile_as_installed, take_turn
from cribbage.app.contents import ESSAYS
from cribbage.static_site.building import build_site
from cribbage.static_site.packs import outside_parts
from tests.browser import harness
from tests.browser.servers import CRIBBAGE, PATIENCE, Server
from tests.browser.static_host import StaticHost, wait_until_kept
from tests.browser.table_page import choose, step

BARE = {
    "index.html": """<script>new Worker("worker.js", { type: "module" }).onmessage =
      () => (window.usableAt = performance.now())</script>""",
    "worker.js": """import { loadPyodide } from "./pyodide.mjs";
      postMessage((await loadPyodide()).runPython("1"));""",
}
ESSAY = "crib-worth"
TIMERS = """
new MutationObserver(() => {
  if (window.chartAt || !document.querySelector(".js-plotly-plot .gtitle")) return;
  window.chartAt = Infinity;
  requestAnimationFrame(() => (window.chartAt = performance.now()));
}).observe(document, { subtree: true, childList: true });

window.steps = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (data, ...rest) {
  const start = performance.now();
  const hear = ({ data: { reply } }) =>
    reply?.id === data.message.id && steps.push(performance.now() - start);
  if (data.message?.body.type === "step") this.addEventListener("message", hear);
  post.call(this, data, ...rest);
};
"""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_args()
    compile_as_installed()
    with tempfile.TemporaryDirectory() as name, harness.chromium() as browser:
        scratch = Path(name)
        build_site(scratch / "site", lambda _: None)
        shutil.copytree(outside_parts(print) / "pyodide", scratch / "bare")
        for file, text in BARE.items():
            (scratch / "bare" / file).write_text(text, encoding="utf-8")
        site, bare = StaticHost(scratch / "site"), StaticHost(scratch / "bare")
        home = {"CRIBBAGE_HOME": str(scratch / "home")}
        with Server([*CRIBBAGE, "--no-browser"], env=home) as app:
            pages = {
                "bare worker": (bare.url, "usableAt"),
                "Voilà table": (f"{app.url}/play", "usableAt"),
                "Voilà essay": (f"{app.url}/{ESSAY}", "chartAt"),
                "site table": (f"{site.url}play.html", "usableAt"),
                "site essay": (f"{site.url}{ESSAY}.html", "chartAt"),
            }
            report_starts(browser, pages, scratch, args.rounds)
        with new_profile(browser, scratch) as context:
            report_sizes(context, site)
        with new_profile(browser, scratch) as context:
            report_game(context, site)


def new_profile(browser, scratch):
    options = harness.launch_options() | {"viewport": harness.DESKTOP}
    context = browser.browser_type.launch_persistent_context(
        tempfile.mkdtemp(dir=scratch), **options
    )
    context.set_default_timeout(PATIENCE * 1000)
    context.add_init_script(STOPWATCH + TIMERS)
    time.sleep(2)  # the browser's own start
    return context


def visit(context, url, moment):
    page = context.new_page()
    time.sleep(0.5)
    page.goto(url, wait_until="commit")
    page.wait_for_function(f"window.{moment} < Infinity", polling=200)
    seconds = page.evaluate(moment) / 1000
    if url.endswith(".html"):
        wait_until_kept(page)
    page.close()
    return seconds


def report_starts(browser, pages, scratch, rounds):
    first, later = defaultdict(list), defaultdict(list)
    for _ in range(rounds):
        for name, page in pages.items():
            with new_profile(browser, scratch) as context:
                first[name].append(visit(context, *page))
                visit(context, *page)  # on which the browser keeps compiled scripts
                later[name].append(visit(context, *page))
    print(f"Medians of {rounds}\n{'':12}  first visit  returning")
    for name in pages:
        print(f"{name:12}  {median(first[name]):9.2f} s  {median(later[name]):7.2f} s")
    for one, other in (
        ("site table", "bare worker"),
        ("site table", "Voilà table"),
        ("site essay", "site table"),
        ("Voilà essay", "Voilà table"),
    ):
        ratios = (median(times[one]) / median(times[other]) for times in (first, later))
        print("{} to {}: {:.2f}× at first, {:.2f}× returning".format(one, other, *ratios))


def report_sizes(context, site):
    def sizes(paths):
        contents = [path.read_bytes() for path in set(paths)]
        squeezed = sum(min(len(it), len(gzip.compress(it))) for it in contents)
        return f"{sum(map(len, contents)) / 1e6:.1f} MB as it is, {squeezed / 1e6:.1f} MB gzipped"

    site.served.clear()
    site.withheld = ["packs/numpy"]
    page = context.new_page()
    page.goto(f"{site.url}play.html")
    harness.ready(page)
    print("\nThe first table:", sizes(site.served))
    site.withheld = []
    essays = {"plotly.js", *(f"{essay.page}.html" for essay in ESSAYS)}
    files = [path for path in site.folder.rglob("*") if path.is_file()]
    print("All but the essays:", sizes(path for path in files if path.name not in essays))
    print("Everything:", sizes(files))


def report_game(context, site):
    """A whole game against Master, begun as soon as a first visit's table appears."""
    page = context.new_page()
    page.goto(f"{site.url}play.html")
    choose(harness.ready(page), "Settings", "Master", "Instant", "Close")
    while step(page) != "over":
        take_turn(page)
    clicks, steps = page.evaluate("[clicks, steps]")
    for name, times in (("clicks", clicks), ("of Master's steps", steps)):
        high = quantiles(times, n=20, method="inclusive")[-1]
        spread = f"median {median(times):.0f} ms, 95th percentile {high:.0f} ms"
        print(f"{len(times)} {name}: {spread}, slowest {max(times):.0f} ms")


if __name__ == "__main__":
    main()
