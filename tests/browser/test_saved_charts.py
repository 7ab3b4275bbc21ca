"""Charts leave the page: one at a time as pictures, or all together in a notebook's HTML."""

import base64
import subprocess
import sys
from pathlib import Path

from cribbage.paths import NOTEBOOKS
from tests.browser import harness
from tests.browser.test_essays import CHARTS, DRAWN

# The picture's width, then the lightest and darkest of its title's strip, and its least opacity.
MEASURE = """async (base64) => {
  const file = await fetch(`data:image/png;base64,${base64}`);
  const image = await createImageBitmap(await file.blob());
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const strip = canvas.getImageData(0, 0, image.width, 80).data;
  const channel = (which) => [...new Set(strip.filter((_, at) => at % 4 === which))];
  return [image.width, Math.max(...channel(1)), Math.min(...channel(1)), Math.min(...channel(3))];
}"""


def assert_saves_legibly(page):
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save picture: When pairing the lead pays").click()
    assert saved.value.suggested_filename == "when-pairing-the-lead-pays.png"
    content = base64.b64encode(Path(saved.value.path()).read_bytes()).decode()
    width, paper, ink, opacity = page.evaluate(MEASURE, content)
    assert (width, opacity) == (1440, 255) and paper > 240 and ink < 60


def test_an_essay_exported_as_html_has_its_charts_with_no_network(browser, tmp_path):
    command = ["nbconvert", "--to", "html", "--execute", NOTEBOOKS / "the-play.ipynb"]
    subprocess.run([sys.executable, "-m", *command, "--output-dir", tmp_path], check=True)
    exported = tmp_path / "the-play.html"
    assert exported.stat().st_size < 8e6, "plotly's script is there more than once."
    with browser.new_context(offline=True) as context:
        page, errors = context.new_page(), []
        page.route("http*://**", lambda route: route.abort())  # nbconvert's own, such as MathJax
        page.on("pageerror", lambda error: errors.append(error.message))
        page.goto(exported.as_uri())
        page.wait_for_function(DRAWN, arg=CHARTS["the-play"])
        harness.screenshot(page, "exported-essay", full_page=True)
        assert "<Chart" not in page.inner_text("body")
        assert_saves_legibly(page)
        assert not errors
