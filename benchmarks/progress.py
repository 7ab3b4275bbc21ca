"""What the trainer's pages cost with years of play stored, against the same work with a little.

Also the queries behind a class dashboard, over 300 profiles in one database.
"""

import random
import tempfile
import time
from pathlib import Path

from cribbage.pages.progress import ProgressPage
from cribbage.pages.trainer import TrainerPage
from cribbage.storage import Database, Profile
from cribbage.storage.games import GameStore
from cribbage.trainer import attempts
from cribbage.trainer.dealing import deal_hand
from cribbage.trainer.diagnosis import Diagnosis
from cribbage.trainer.learner import Learner
from cribbage.trainer.questions import CountQuestion
from tests.trainer.games import careless_game

PUPILS = 300
ANSWERS_EACH = 200


def fill(profile, games, answers, outcomes):
    def write(_connection):
        game, store = careless_game(), GameStore(profile)
        for _ in range(games):
            store.save(game, level="steady")
        for number in range(answers):
            outcome = outcomes[number % len(outcomes)]
            verdict = outcome.verdict
            logged = ("count", verdict.right, verdict.credit, verdict.mistake, 8.0)
            when = time.time() - 600 * (answers - number)
            attempts.log_attempt(profile, *logged, evidence=outcome.evidence, now=when)

    profile.database.write(write)
    Diagnosis(profile).store()  # as the trainer does after each count
    return profile


def some_outcomes():
    rng = random.Random(1)
    hands = [deal_hand(None, "medium", rng) for _ in range(500)]
    totals = [max(0, hand.count.total - 2 * (rng.random() < 0.2)) for hand in hands]
    return [CountQuestion(h).judge({"points": t}, {}) for h, t in zip(hands, totals, strict=True)]


def cpu_ms(work, *arguments):
    times = []
    for _ in range(5):
        start = time.process_time()
        work(*arguments)
        times.append(time.process_time() - start)
    return 1000 * min(times)


def progress_page(profile):
    ProgressPage(profile).shown()


def rating_in_progress(profile):
    """Once the games have been examined, as they are after the first of the five rounds."""
    page = ProgressPage(profile)
    while page.rating().waiting:
        pass


def trainer_menu(profile):
    TrainerPage(profile).shown()


def round_of_ten(profile):
    training = TrainerPage(profile, seed=1)
    training.start("count")
    for action in [{"type": "answer", "points": 4}, {"type": "next"}] * 10:
        training.act(action)
        training.shown()


def mistakes_from_games(profile):
    learner = Learner(profile)
    while learner.gather_from_games():
        pass


def main():
    outcomes = some_outcomes()
    with tempfile.TemporaryDirectory() as folder:
        little, years, school = (Database(Path(folder) / name) for name in "abc")
        small = fill(Profile(little), 20, 500, outcomes)
        large = fill(Profile(years), 10_000, 50_000, outcomes)
        print(f"{'CPU ms':22}20 games, 500 answers   10,000 games, 50,000 answers   ratio")
        works = progress_page, rating_in_progress, trainer_menu, round_of_ten, mistakes_from_games
        for work in works:
            few, many = cpu_ms(work, small), cpu_ms(work, large)
            print(f"{work.__name__:22}{few:21.0f}{many:31.0f}{many / few:8.1f}")

        pupils = [str(number) for number in range(PUPILS)]
        for pupil in pupils:
            fill(Profile(school, pupil), 0, ANSWERS_EACH, outcomes)
        print(f"\n{PUPILS} profiles of {ANSWERS_EACH} answers, CPU ms")
        print(f"skill_summaries {cpu_ms(attempts.skill_summaries, school):6.0f}")
        print(f"common_mistakes {cpu_ms(attempts.common_mistakes, school):6.0f}")
        print(f"wrong_streaks   {cpu_ms(attempts.wrong_streaks, school, pupils):6.0f}")
        for database in (little, years, school):
            database.close()


if __name__ == "__main__":
    main()
