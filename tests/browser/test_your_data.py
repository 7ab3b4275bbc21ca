import json

from playwright.sync_api import expect

from cribbage import Rules
from cribbage.storage import Profile, backup, settle_all
from cribbage.storage.games import GameStore
from tests.browser.harness import check_every_look, reload
from tests.games import random_game


def add_attempts(profile, count):
    sql = """INSERT INTO attempts (profile, id, drill, correct, cost, evidence, updated)
             VALUES ('local', ?, 'count', 1, 0, ?, 1)"""
    rows = [(f"attempt-{n}", json.dumps("♥" * 400, ensure_ascii=False)) for n in range(count)]
    profile.database.write(lambda connection: connection.executemany(sql, rows))


def choose_file(page, path):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import a file").click()
    chooser.value.set_files(path)


def test_an_export_larger_than_one_message_comes_back_whole(app, tmp_path):
    profile = Profile.local()
    add_attempts(profile, 8000)
    before = backup.export_all(profile)
    page = app.open("your-data")
    answered, notice = page.locator(".cb-stat strong").last, page.locator(".your-data .cb-notice")
    expect(answered).to_have_text("8,000")

    with page.expect_download() as download:
        page.get_by_role("button", name="Export everything").click()
    export = tmp_path / download.value.suggested_filename
    download.value.save_as(export)
    assert export.stat().st_size > 10 * 2**20

    page.get_by_role("button", name="Erase everything").click()
    page.get_by_role("button", name="Keep my data").click()
    assert backup.export_all(profile) == before
    page.get_by_role("button", name="Erase everything").click()
    page.get_by_role("button", name="Erase for good").click()
    expect(answered).to_have_text("0")

    wrong = tmp_path / "wrong.json"
    wrong.write_text('{"shopping": ["<b>eggs</b>"]}', encoding="utf-8")
    choose_file(page, wrong)
    expect(notice).to_have_text("This file is not an export from Cribbage Tutor.")

    choose_file(page, export)
    expect(notice).to_have_text("Imported 8,000 new or newer entries.")
    assert backup.export_all(profile) == before


def test_a_damaged_database_is_reported_and_left_alone(app, home, tmp_path):
    home.mkdir()
    database = home / "cribbage.sqlite3"
    database.write_bytes(b"not a database" * 100)
    page = app.open("your-data")
    expect(page.locator(".cb-banners")).to_contain_text("Nothing was overwritten")

    export = tmp_path / "export.json"
    export.write_text(backup.export_all(Profile.temporary()), encoding="utf-8")
    choose_file(page, export)
    expect(page.locator(".your-data .cb-notice")).to_contain_text("could not be saved")
    assert database.read_bytes() == b"not a database" * 100


def test_a_backup_takes_the_place_of_a_damaged_database(app, home):
    add_attempts(profile := Profile.local(), 3)
    profile.database.close()
    settle_all()
    (home / "cribbage.sqlite3").write_bytes(b"not a database" * 100)
    page = app.open("your-data")
    expect(page.locator(".cb-banners")).to_contain_text("can restore a backup")
    expect(page.locator(".your-data-backups")).to_contain_text("0 games, 0 lessons, 3 answers")
    check_every_look(page, "your-data-backups", scrolls_down=True)

    page.get_by_role("button", name="Restore the backup").click()
    expect(page.locator(".your-data .cb-notice")).to_contain_text("Restored 3")
    expect(page.locator(".cb-banners")).to_be_empty()
    expect(reload(page).locator(".cb-stat strong").last).to_have_text("3")


def test_a_long_import_shows_how_far_it_has_come(app, tmp_path):
    elsewhere, game = Profile.temporary(), random_game(Rules(), 1)
    for _ in range(400):
        GameStore(elsewhere).save(game, level="steady")
    export = tmp_path / "export.json"
    export.write_text(backup.export_all(elsewhere), encoding="utf-8")
    page = app.open("your-data")
    page.get_by_role("button", name="Erase everything").evaluate(
        """(erase) => {
          const part = erase.closest(".your-data");
          window.seen = [];
          new MutationObserver(() => seen.push([
            part.querySelector(".cb-notice")?.textContent ?? "",
            erase.isConnected && erase.matches(":disabled, [aria-disabled=true]"),
          ])).observe(part, { subtree: true, childList: true, characterData: true });
        }"""
    )
    choose_file(page, export)
    expect(page.locator(".your-data .cb-notice")).to_contain_text("Imported 400")
    assert {locked for words, locked in page.evaluate("seen") if "of 400" in words} == {True}
    expect(page.locator(".cb-banners")).to_be_empty()
