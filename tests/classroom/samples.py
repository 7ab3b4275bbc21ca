"""Pupils, a teacher and a term's work, for tests and benchmarks."""

import random

from cribbage.classroom import planning
from cribbage.classroom.visitor import Visitor
from cribbage.course import lessons
from cribbage.course.progress import save_progress
from cribbage.engine import Game
from cribbage.pages.pupil import PupilPage
from cribbage.pages.teacher import TeacherPage
from cribbage.storage.games import GameStore
from cribbage.trainer.attempts import log_attempt
from cribbage.trainer.skills import SKILLS

DRILLS = {"type": "assign-drills", "skills": ["pairs", "runs"], "difficulty": "easy", "length": 5}
LESSON = {"type": "assign-lesson", "lesson": "fifteens"}
GAME = {"type": "assign-game", "level": "gentle", "target": 61}
SIGNED_OUT = dict.fromkeys(["pupil", "open", "live", "trouble", "other"]) | {
    "assignments": [],
    "games": [],
    "at_table": False,
}


def page_for(school, device, address="127.0.0.1"):
    return PupilPage(school, Visitor(device, address))


def filled(snapshot):
    """The parts that say anything."""
    return {name: part for name, part in snapshot.items() if part}


def device_of(school_class, nickname):
    return f"{school_class.code} {nickname.encode().hex()}"


def joined(school, school_class, nickname):
    page = page_for(school, device_of(school_class, nickname))
    page.act({"type": "join", "class_code": school_class.code, "nickname": nickname})
    return page


def pupil_named(school_class, nickname):
    return next(pupil for pupil in school_class.pupils.all() if pupil.nickname == nickname)


class Teacher:
    """The teacher's page, open at one class."""

    def __init__(self, school, school_class):
        self.page = TeacherPage(school, school.owners_key(), "127.0.0.1", 8121)
        self._about = {"class_code": school_class.code}

    def do(self, type, **action):
        return self.page.act({"type": type, **self._about, **action})

    def ask(self, type, **question):
        return self.page.ask({"type": type, **self._about, **question})

    def see(self, tab="class", **place):
        self.do("go", tab=tab, **{"pupil": "", "assignment": ""} | place)
        return self.page.shown()

    def start(self, kind, **options):
        self.do("start-activity", kind=kind, **options)
        return self.see("projector")["live"]["id"]


def fill_with_work(school_class, pupils, weeks):
    """Each week every pupil does a lesson, a drill set of 20 and a game, from a fixed seed."""
    chance = random.Random(1)
    school_class.pupils.add_missing(f"Player {number}" for number in range(1, pupils + 1))
    course = lessons()

    def do_week(week):
        lesson = course[week % len(course)]
        plans = [
            planning.lesson_plan(lesson.id),
            planning.drills_plan(planning.drill_set(DRILLS["skills"], "easy", 20, None)),
            planning.game_plan(GAME["level"], GAME["target"]),
        ]
        taught, drills, game = [planning.assign(school_class, each) for each in plans]
        for pupil in school_class.pupils.all():
            profile = school_class.pupils.profile(pupil.id)
            done = min(lesson.steps, chance.randint(1, 3 * lesson.steps))
            save_progress(profile, taught.id, step=0, done=done, steps=lesson.steps)
            ability = random.Random(pupil.nickname).uniform(0.4, 1)
            for number in range(30):
                skills, right = chance.sample(list(SKILLS), 3), chance.random() < ability
                credit, mistake = dict.fromkeys(skills, right), None if right else min(skills)
                in_set = drills.id if number < 20 else None
                log_attempt(profile, "count", right, credit, mistake, 9, in_set)
            scores = (chance.randint(20, 60), chance.randint(20, 60))
            GameStore(profile).save(Game(start=scores), level="gentle", slot=game.id)

    for week in range(weeks):
        school_class.database.write(lambda _, week=week: do_week(week))
