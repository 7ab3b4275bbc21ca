from concurrent.futures import ThreadPoolExecutor

import pytest

from cribbage.classroom import guesses, sign_ins
from cribbage.classroom.school import School
from cribbage.course.catalog import FOLDER, own_folder
from cribbage.errors import CribbageError, StorageError
from cribbage.trainer.attempts import log_attempt, skill_summaries
from tests.classroom.samples import (
    DRILLS,
    LESSON,
    SIGNED_OUT,
    Teacher,
    filled,
    joined,
    page_for,
    pupil_named,
)

NOBODY = "CCCCCC"


def resume(page, group, code, **more):
    page.act({"type": "resume", "class_code": group.code, "personal_code": code, **more})


def guess(page, group):
    with pytest.raises(CribbageError) as refusal:
        resume(page, group, NOBODY)
    return str(refusal.value)


def in_tab(school, tab):
    page = page_for(school, "shared computer")
    page.act({"type": "hello", "tab": tab})
    return page


def test_a_personal_code_brings_work_back_on_another_device_next_week(school, group, teacher, wait):
    teacher.do(**DRILLS)
    code = joined(school, group, "North").shown()["pupil"]["code"]
    profile = group.pupils.profile(pupil_named(group, "North").id)
    log_attempt(profile, "count", True, {"pairs": 1}, drill_set=group.assignments.all()[0].id)
    wait(7 * 24 * 3600)
    page = page_for(School(), "phone")
    resume(page, group, f" {code[:3].lower()}-{code[3:]} ")
    assert page.shown()["assignments"][0]["result"]["text"] == "1 of 1 right, 4 to go"


def test_a_sign_in_stays_with_its_tab_and_not_with_the_next_pupil(school, group, wait):
    in_tab(school, "first").act({"type": "join", "class_code": group.code, "nickname": "North"})
    assert in_tab(school, "opened at once").shown() == SIGNED_OUT
    wait(3600)
    assert in_tab(school, "first").shown()["pupil"]["name"] == "North"
    assert in_tab(school, "second").shown() == SIGNED_OUT
    wait(sign_ins.TAB_SECONDS + 1)
    assert in_tab(school, "first").shown() == SIGNED_OUT


def test_remember_me_lasts_until_signing_out(school, group, wait):
    resume(in_tab(school, "first"), group, group.pupils.add("North").code, remember=True)
    wait(30 * 24 * 3600)
    page = in_tab(school, "second")
    page.act({"type": "sign-out"})
    assert page.shown() == in_tab(school, "first").shown() == SIGNED_OUT


@pytest.mark.parametrize(
    "twin", ["zoë", "ZOE\u0308", " Zo\u200bë ", "Ｚoë", "Zo\u200dë", "\u202eZoë"]
)
def test_a_nickname_cannot_be_taken_again_in_disguise(school, group, twin):
    joined(school, group, "Zoë")
    with pytest.raises(CribbageError, match="already called Zoë"):
        joined(school, group, twin)


@pytest.mark.parametrize("nickname", ["", "  ", "\u200b", "\u3164", "\u0301", "\ud800", "x" * 41])
def test_a_nickname_must_be_visible_and_short(school, group, nickname):
    page = page_for(school, "phone")
    with pytest.raises(CribbageError, match="nickname"):
        page.act({"type": "join", "class_code": group.code, "nickname": nickname})
    assert not group.pupils.all()


def test_pupils_are_listed_as_a_register_would_have_them(group):
    group.pupils.add_missing(["Player 10", "zed", "Émile", "Player 2", "Emma"])
    listed = [pupil.nickname for pupil in group.pupils.all()]
    assert listed == ["Émile", "Emma", "Player 2", "Player 10", "zed"]


def test_a_closed_class_takes_only_personal_codes(school, group, teacher):
    assert teacher.do("add-pupils", names=["North", "", "South", "north"]) == 2
    teacher.do("allow-joining", allowed=False)
    with pytest.raises(CribbageError, match="closed to new pupils"):
        joined(school, group, "West")
    page = page_for(school, "phone")
    resume(page, group, pupil_named(group, "South").code)
    assert page.shown()["pupil"]["name"] == "South"


def test_a_code_opens_nothing_in_another_class_or_outside_the_folder(school, group):
    other = school.create_class("Period 4")
    with pytest.raises(CribbageError, match="Nobody in this class"):
        resume(page_for(school, "phone"), other, group.pupils.add("North").code)
    assert school.find_class("school") is school.find_class("../cribbage") is None


def test_guessing_is_limited_across_kernels_even_for_a_right_code(school, group, wait):
    code = group.pupils.add("North").code
    for _ in range(guesses.PER_DEVICE):
        assert "Nobody" in guess(page_for(School(), "guesser"), group)
    page = page_for(School(), "guesser")
    with pytest.raises(CribbageError, match=r"Too many wrong codes. Wait 5 minutes"):
        resume(page, group, code)
    wait(guesses.WINDOW_SECONDS)
    resume(page, group, code)
    assert page.shown()["pupil"]["name"] == "North"


def test_class_codes_are_limited_too(school):
    page = page_for(school, "guesser")
    for expected in ["no class"] * guesses.PER_DEVICE + ["Too many"]:
        with pytest.raises(CribbageError, match=expected):
            page.act({"type": "join", "class_code": "CCCCC", "nickname": "North"})


def test_guesses_made_at_once_cannot_pass_the_limit(school, group):
    pages = [page_for(School(), "guesser") for _ in range(3 * guesses.PER_DEVICE)]
    with ThreadPoolExecutor(len(pages)) as pool:
        refusals = list(pool.map(lambda page: guess(page, group), pages))
    assert sum("Nobody" in refusal for refusal in refusals) == guesses.PER_DEVICE


def test_one_guesser_does_not_lock_out_the_class(school, group, teacher):
    for _ in range(100):
        guess(page_for(school, "guesser"), group)
    joined(school, group, "Shares the address")

    forgetful = [page_for(school, f"cookie {n}", "192.0.2.66") for n in range(100)]
    assert sum("Nobody" in guess(page, group) for page in forgetful) == guesses.PER_ADDRESS
    joined(school, group, "At another address")

    assert teacher.see()["guessing"]
    teacher.do("forgive-guesses")
    assert not teacher.see()["guessing"]
    assert "Nobody" in guess(forgetful[0], group)


def test_a_new_code_signs_out_every_device_and_keeps_the_work(school, group, teacher):
    page = joined(school, group, "North")
    before = pupil_named(group, "North")
    teacher.do("change-code", pupil=before.id)
    assert page.shown() == SIGNED_OUT
    with pytest.raises(CribbageError, match="Nobody"):
        resume(page, group, before.code)
    assert pupil_named(group, "North").id == before.id


def test_a_new_code_leaves_it_known_who_has_joined(school, group, teacher):
    joined(school, group, "North")
    group.pupils.add("South")
    for pupil in group.pupils.all():
        teacher.do("change-code", pupil=pupil.id)
    north, south = teacher.see("pupils")["pupils"]
    assert north["seen"] and not north["here"] and south["seen"] is None


@pytest.mark.parametrize("typed", ["{0}{1}", "{0} {1}", "North {0}-{1}", "Personal code {0} {1}"])
@pytest.mark.parametrize("joining", [True, False])
def test_a_code_typed_as_a_nickname_signs_its_owner_in(school, group, typed, joining):
    code = group.pupils.add("North").code.lower()
    group.let_newcomers_join(joining)
    page = joined(school, group, typed.format(code[:3], code[3:]))
    assert page.shown()["pupil"]["name"] == "North" and len(group.pupils.all()) == 1


def test_a_mistyped_code_makes_no_pupil_and_counts_as_a_guess(school, group):
    page = page_for(school, "phone")
    slips = ["CDF 34", "CDF 3466", "CDF 3Q6", NOBODY] * guesses.PER_DEVICE
    for number, typed in enumerate(slips[: guesses.PER_DEVICE + 1]):
        cause = "looks like a personal code" if number < guesses.PER_DEVICE else "Too many"
        with pytest.raises(CribbageError, match=cause):
            page.act({"type": "join", "class_code": group.code, "nickname": typed})
    assert not group.pupils.all()
    for nickname in ("Matt47", "Mr T", "CJ 7", "Rhythm"):
        joined(school, group, nickname)


def test_another_classs_link_asks_a_remembered_pupil_which_they_want(school, group):
    other = school.create_class("Period 4")
    resume(in_tab(school, "first"), group, group.pupils.add("North").code, remember=True)

    def by_link_to(school_class):
        page = in_tab(school, "second")
        page.go_to({"class": school_class.code})
        return page

    assert by_link_to(group).shown()["pupil"]["name"] == "North"
    page = by_link_to(other)
    assert page.shown() == SIGNED_OUT | {"other": ["North", "Period 3"]}
    assert page.address() == {"class": other.code}
    page.act({"type": "stay"})
    assert page.shown()["pupil"]["class_name"] == "Period 3"
    assert page.address() == {"class": group.code}
    page = by_link_to(other)
    page.act({"type": "join", "class_code": other.code, "nickname": "Nor"})
    assert page.shown()["pupil"]["class_name"] == "Period 4"


def test_the_address_keeps_the_class_for_the_next_pupil(school, group):
    page = joined(school, group, "North")
    page.shown()
    page.act({"type": "sign-out"})
    assert page.shown() == SIGNED_OUT and page.address() == {"class": group.code}


def test_a_lesson_whose_file_has_gone_leaves_the_pupil_a_working_page(school, group, teacher):
    own_folder().mkdir(parents=True, exist_ok=True)
    path = own_folder() / "ours.toml"
    path.write_bytes((FOLDER / "fifteens.toml").read_bytes())
    teacher.do(**LESSON | {"lesson": "own-ours"})
    start = {"type": "open", "assignment": group.assignments.all()[0].id}
    page = page_for(school, "laptop")
    page.act({"type": "join", "class_code": group.code, "nickname": "North", "remember": True})
    page.act(start)
    moved = path.rename(path.with_name("renamed.toml"))
    shown = page_for(school, "laptop").shown()
    assert "renamed" in shown["trouble"] and shown["open"] is None and shown["assignments"]
    moved.rename(path)
    page.act(start)
    assert page.shown()["open"] and not page.shown()["trouble"]


def test_removing_a_pupil_removes_their_work_alone(school, group, teacher):
    page = joined(school, group, "North")
    north, south = pupil_named(group, "North"), group.pupils.add("South")
    for pupil in (north, south):
        log_attempt(group.pupils.profile(pupil.id), "count", True, {"pairs": 1})
    page.act({"type": "answer", "activity": teacher.start("count"), "total": 2})
    teacher.do("remove-pupil", pupil=north.id)
    assert page.shown() == SIGNED_OUT
    assert list(skill_summaries(group.database)) == [south.id]
    assert teacher.see("projector")["live"]["answered"] == 0


def test_a_deleted_class_leaves_nothing_on_disk(school, group, teacher):
    kept = school.create_class("Period 4")
    page = joined(School(), group, "Unmistakable")
    teacher.do("delete-class")
    assert page.shown() == SIGNED_OUT
    assert not list(school.folder.glob(f"{group.code}*"))
    assert not any(b"Unmistakable" in path.read_bytes() for path in school.folder.iterdir())
    assert teacher.page.shown()["classes"] == [[kept.code, "Period 4"]]
    with pytest.raises(CribbageError, match="has been deleted"):
        teacher.do("delete-class")


def test_a_file_that_could_not_be_removed_is_empty_and_goes_later(school, group, monkeypatch):
    group.pupils.add("Unmistakable")

    def in_use(path):
        raise PermissionError

    with monkeypatch.context() as patch:
        patch.setattr("pathlib.Path.unlink", in_use)
        school.delete_class(group)
    (left,) = school.folder.glob(f"{group.code}.sqlite3")
    assert b"Unmistakable" not in left.read_bytes()
    School().tidy()
    assert not left.exists()


def test_a_damaged_class_is_reported_and_the_others_go_on(school, group):
    damaged = school.folder / "CCCCC.sqlite3"
    damaged.write_bytes(b"not a database" * 100)
    school.tidy()
    seen = Teacher(school, group).see()
    assert seen["name"] == "Period 3" and "is damaged" in seen["faults"][0]
    assert damaged.read_bytes() == b"not a database" * 100


def test_an_answer_that_cannot_be_stored_is_refused(school, group, teacher):
    page = joined(school, group, "North")
    activity = teacher.start("count")
    group.database.query("PRAGMA query_only = ON")
    with pytest.raises(StorageError):
        page.act({"type": "answer", "activity": activity, "total": 4})
    assert page.shown()["live"]["answer"] is None


def test_the_teachers_key_lasts_until_it_is_renewed(school, teacher):
    key = school.owners_key()
    assert School().owners_key() == key != School().owners_key(renew=True)
    assert filled(teacher.page.shown()) == {"locked": True}
