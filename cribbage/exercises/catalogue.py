"""Every exercise by name."""

from cribbage.errors import MalformedError, quoted
from cribbage.exercises import combinations, expectation, own_player, sampling
from cribbage.exercises.marking import Exercise, Feedback

EXERCISES = (
    combinations.EXERCISES | expectation.EXERCISES | sampling.EXERCISES | own_player.EXERCISES
)


def check(name: str, answer: object) -> Feedback:
    """Mark an answer, and say why if it is wrong."""
    exercise = _named(name)
    if answer is ...:
        return Feedback("Your turn.", "Put your answer in place of the three dots.")
    if problem := exercise.marker(answer):
        return Feedback("Not yet.", f'{problem} For help, run hint("{name}").')
    return Feedback("✓ Right.", exercise.remark, right=True)


def hint(name: str, number: int = 1) -> Feedback:
    """A hint for an exercise. Each one gives away more than the one before."""
    hints = _named(name).hints
    if type(number) is not int or not 1 <= number <= len(hints):
        raise MalformedError(f"The hints for {name} are numbered 1 to {len(hints)}.")
    more = f' For more, run hint("{name}", {number + 1}).' if number < len(hints) else ""
    return Feedback(f"Hint {number} of {len(hints)}.", hints[number - 1] + more)


def _named(name: str) -> Exercise:
    if not isinstance(name, str) or name not in EXERCISES:
        raise MalformedError(f"There is no exercise {quoted(name)}. Try {', '.join(EXERCISES)}.")
    return EXERCISES[name]
