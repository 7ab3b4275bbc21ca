"""The launcher, as `cribbage` starts it."""

import re

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.harness import check_every_look, press, ready
from tests.browser.servers import still_running, wait_until, write_notebook


def test_kernels_start_with_a_page_and_end_with_it_or_with_ctrl_c(start_server, tabs):
    server = start_server()
    page = tabs.open(server.url)
    expect(page.get_by_role("link").first).to_have_text("Play")
    assert server.kernels() == []

    # Straight to a notebook, with no cookie from an earlier page.
    visitor = tabs.open(f"{server.url}/voila/render/your-data.ipynb", stranger=True)
    assert visitor.url == f"{server.url}/your-data"
    assert visitor.title() == "Your data · Cribbage Tutor"
    assert len(server.kernels()) == 1
    visitor.close(run_before_unload=True)
    wait_until(lambda: not server.kernels(), "the kernel to end")

    tabs.open(f"{server.url}/your-data").close()  # as on a phone, with no `beforeunload`
    wait_until(lambda: not server.kernels(), "the kernel to end")

    page.get_by_role("link", name="Your data").click()
    page.wait_for_url("**/your-data")
    ready(page)
    (kernel,) = server.kernels()
    assert server.interrupt() == 0
    assert not still_running(kernel)
    assert "Traceback" not in server.output

    reload = page.get_by_role("button", name="Reload")
    expect(reload).to_be_visible()
    server.start()
    reload.click()
    expect(page.locator(".cb[data-ready] .cb-banners")).to_be_empty()


@pytest.mark.parametrize(
    "path",
    [
        "no-such-page",
        "voila/tree",
        "voila/api/contents",
        "voila/files/your-data.ipynb",
        "voila/render/classroom/teacher.ipynb",
        "classroom/teacher",
        "kit/widget.py",
    ],
)
def test_nothing_is_served_but_the_pages(app, tabs, path):
    response = tabs.context.request.get(f"{app.url}/{path}")
    assert response.status == 404
    assert "Nineteen!" in response.text()


def test_an_essay_shows_its_prose_and_outputs_but_no_code(app):
    page = app.run(
        "print('<b>printed</b>')  # a comment",
        "import ipywidgets\nipywidgets.IntSlider(description='Score')",
        prose="# A question\n\nOne in $\\binom{52}{4}$. [Next](your-data.ipynb)",
    )
    expect(page.get_by_text("<b>printed</b>")).to_be_visible()
    expect(page.get_by_role("slider")).to_be_visible()
    expect(page.locator(".essay-prose mjx-container")).to_be_visible()
    assert "a comment" not in page.content()
    page.get_by_role("link", name="Next").click()
    expect(page.get_by_role("heading", name="Your data")).to_be_visible()


def test_behind_a_proxy_every_address_stays_under_the_base_url(start_server, tabs):
    server = start_server("--base-url", "user/a.b")
    page = tabs.open(f"{server.url}/user/a.b/no/such/page")
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.get_by_role("link", name="Go to the front page").click()
    page.get_by_role("link", name="Your data").click()
    expect(page.get_by_role("heading", name="Your data")).to_be_visible()
    page.get_by_role("link", name="Progress").click()
    expect(page).to_have_url(f"{server.url}/user/a.b/progress")
    page.get_by_role("link", name="Cribbage Tutor").click()
    expect(page.get_by_role("heading", name="Explore the strategy")).to_be_visible()
    assert all(url.startswith((f"{server.url}/user/a.b/", "blob:")) for url in requested)


def test_a_widget_is_drawn_when_its_state_arrives_while_the_browser_is_held_up(app):
    page = app.open()
    page.add_init_script(
        """const onTime = setTimeout;
        window.setTimeout = (work, ms, ...rest) => onTime(work, ms === 100 ? 3000 : ms, ...rest);"""
    )
    page.goto(f"{app.url}/your-data")
    expect(page.locator(".site-widget")).to_contain_text(re.compile("Your data|Error"))
    expect(page.get_by_role("heading", name="Your data")).to_have_count(1)


def test_a_widget_is_drawn_when_its_module_is_slow_to_load(app):
    page = app.run(
        """from cribbage_widgets import YourData
widget = YourData()
widget._esm += "await new Promise((done) => setTimeout(done, 2500));"
widget"""
    )
    expect(page.get_by_role("heading", name="Your data")).to_be_visible()


def test_the_page_recovers_when_its_kernel_is_killed_as_it_starts(app):
    page = app.open()
    earlier = set(app.server.kernels())
    page.goto(f"{app.url}/play", wait_until="commit")
    wait_until(lambda: set(app.server.kernels()) - earlier, "the kernel").pop().kill()
    press(ready(page), "Deal")
    expect(page.get_by_role("group", name="Your hand").get_by_role("button")).to_have_count(6)


def test_a_page_that_cannot_start_says_so_and_offers_another_try(app, tmp_path):
    mended = tmp_path / "mended"
    cell = f"import os\nos.path.exists({str(mended)!r}) or os._exit(1)\nprint('Here')"
    write_notebook(app.server.notebooks / "dying.ipynb", cell)
    page = app.open()
    page.goto(f"{app.url}/dying")
    expect(page.get_by_role("heading", name="This page did not start")).to_be_visible()
    expect(page.get_by_text("Shuffling…")).to_be_hidden()
    check_every_look(page, "did-not-start")
    mended.touch()
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_text("Here", exact=True)).to_be_visible()


def test_so_does_one_whose_kernel_dies_before_the_browser_has_reached_it(app):
    page = app.open()
    earlier = set(app.server.kernels())

    def kill_first(route):
        response = route.fetch()
        (kernel,) = set(app.server.kernels()) - earlier
        kernel.kill()
        route.fulfill(response=response)

    page.route("**/play", kill_first, times=1)
    page.goto(f"{app.url}/play")
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("button", name="Deal", exact=True)).to_be_visible()
    page.faults.clear()  # Voilà complains too


def test_a_page_works_without_what_safari_17_0_lacks(app):
    page = app.open()
    page.add_init_script("delete AbortSignal.any")
    page.goto(f"{app.url}/your-data")
    expect(ready(page).get_by_role("heading", name="Your data")).to_be_visible()


def test_an_open_page_holds_four_of_the_servers_connections(start_server, tabs):
    """Windows can wait on only 512 sockets."""
    server = start_server()
    tabs.open(f"{server.url}/your-data", stranger=True)
    held = psutil.Process(server.process.pid).net_connections
    wait_until(lambda: sum(each.status == "ESTABLISHED" for each in held()) == 4, "the rest to end")
