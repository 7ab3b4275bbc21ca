"""Moves data between a test and the static site, through the Your data page."""

from pathlib import Path

from playwright.sync_api import expect

from cribbage.storage import Profile, backup
from tests.browser.harness import button
from tests.browser.test_shell import go
from tests.browser.test_your_data import choose_file


def import_profile(page, profile, folder):
    path = folder / "export.json"
    path.write_text(backup.export_all(profile), encoding="utf-8")
    import_file(page, path)


def your_data(page):
    if not page.locator(".your-data").count():
        go(page, "Your data")
    return page.locator(".cb-stat strong")


def import_file(page, path):
    your_data(page)
    choose_file(page, path)
    expect(page.locator(".your-data .cb-notice")).to_contain_text("Imported")


def exported_profile(page):
    """What the site holds, as the installed app would import it."""
    your_data(page)
    with page.expect_download() as download:
        button(page, "Export everything").click()
    profile = Profile.temporary()
    backup.Import(profile, Path(download.value.path()).read_bytes()).finish()
    return profile
