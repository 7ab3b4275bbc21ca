"""Class lists and shared computers, where it is the browser that matters."""

import pytest
from playwright.sync_api import expect

from cribbage.classroom.school import School
from tests.browser.harness import check_every_look, press, ready, reload
from tests.browser.test_classroom import group, join, server, shows  # noqa: F401
from tests.classroom.wire import teachers_link

# ruff: noqa: F811


@pytest.mark.slow
def test_only_a_reload_keeps_a_pupil_who_is_not_remembered(server, group, tabs):
    address = f"{server.url}/?class={group.code}"
    page = tabs.open(address)
    join(page, "North")
    shows(reload(page), "Hello, North")

    with page.expect_popup() as opened:  # a copy of the tab, with its storage
        page.evaluate("open(location.href)")
    shows(ready(opened.value), "Join your class")
    opened.value.close()
    shows(reload(page), "Hello, North")

    page.goto(f"{server.url}/assets/icon.svg")
    page.go_back(wait_until="commit")
    page.wait_for_selector(".site-header")
    shows(reload(page), "Join your class")
    # The reload frees the kernel of the page that it replaces, which may still be starting.
    page.faults[:] = [fault for fault in page.faults if "The model for kernel id" not in fault]

    join(page, "South")
    page.goto(f"{server.url}/")
    shows(ready(page), "Join your class")


@pytest.mark.slow
def test_a_remembered_pupil_chooses_a_class_and_leaves_nothing_switched_on(server, group, tabs):
    other = School().create_class("Period 4")
    page = tabs.open(f"{server.url}/?class={group.code}")
    page.get_by_label("Remember me").check()
    page.get_by_label("Nickname").focus()
    join(page, "North")
    page.goto(f"{server.url}/")
    expect(ready(page)).to_have_url(f"{server.url}/?class={group.code}")
    page.goto(f"{server.url}/?class={other.code}")
    shows(ready(page), "This link is for another class")
    check_every_look(page, "classroom-other-class", scrolls_down=True)
    page.get_by_label("Remember me").check()
    press(page, "Stay in my class")
    shows(page, "Hello, North")
    assert group.code in page.url
    press(page, "North: personal code and sign out")
    press(page, "Sign out")
    expect(page.get_by_label("Remember me")).not_to_be_checked()
    expect(page.get_by_label("Class code")).to_have_value(group.code)


@pytest.mark.slow
def test_the_teacher_corrects_a_list_and_prints_clean_slips(server, group, tabs):
    group.pupils.add("Ola")
    page = tabs.open(teachers_link(server))
    press(page, "Pupils")
    press(page, "Add pupils")
    check_every_look(page, "classroom-add-pupils", scrolls_down=True)
    text = "Klasa 8C\nLp;Rodzina;Zwany\n1;Dąb;Łucja\n2;Wiąz;Michał\n3;Buk;Ola\nRazem;3 osoby;\n"
    upload = {"name": "8c.csv", "mimeType": "text/csv", "buffer": text.encode("cp1250")}
    page.locator("input[type=file]").set_input_files(upload)
    shows(page, "encoding")
    check_every_look(page, "classroom-list-misread", scrolls_down=True)
    page.get_by_label("Encoding").select_option("cp1250")
    shows(page, "Łucja")
    page.get_by_label("Headings").select_option("2")
    expect(page.locator(".roster-heading")).to_contain_text("Rodzina")
    page.get_by_label("Column C").select_option("first")
    expect(page.get_by_label("Column B")).not_to_have_value("first")
    page.get_by_label("Column B").select_option("last")
    page.get_by_label("Nickname for Michał Wiąz").fill("Misiek")
    check_every_look(page, "classroom-list", scrolls_down=True)
    press(page, "Add 2 pupils")
    assert [pupil.nickname for pupil in group.pupils.all()] == ["Misiek", "Ola", "Łucja"]
    expect(page.locator(".cb-toast")).to_have_text("Added 2 pupils. 1 was already in the class.")
    page.emulate_media(media="print")
    assert not page.locator(".cb-toast").is_visible()
    page.emulate_media(media="null")

    press(page, "Add pupils")
    page.get_by_label("Or paste cells").fill("Surname\tForename\nElm\tOla\nBuk\tOla")
    press(page, "Next")
    press(page, "Add 1 pupil")
    shows(page, "Ola E")
