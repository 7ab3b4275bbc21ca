import json

from playwright.sync_api import expect

from cribbage.storage import Profile, backup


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
