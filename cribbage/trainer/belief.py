"""Which counting skills are weak, judged from a learner's counts.

A wrong total seldom says what was missed: 2 short could be any fifteen or pair. So every set of
weak counting skills is kept as a hypothesis, beside several degrees of plain carelessness, and
Bayes' rule weighs them by how well they predict each total. A careless learner is explained by
carelessness, and so is not told of a weakness.
"""

import json
from collections.abc import Iterable, Mapping
from functools import cache, reduce
from itertools import product

import numpy as np
from numpy.typing import NDArray

from cribbage.counting.hands import Stakes
from cribbage.trainer.skills import WEAK_AT_FIRST, skills_in

Array = NDArray[np.float64]

_COUNTING = skills_in("count")
_WEAK = np.array(list(product((0, 1), repeat=len(_COUNTING))))  # a row for each hypothesis
# Five degrees of care: the share of combinations overlooked, and of totals added up wrongly.
_OVERLOOKS = np.array([[0.01], [0.05], [0.02], [0.12], [0.25]])
_MISADDS = np.array([[0.03], [0.05], [0.25], [0.1], [0.25]])
_CARE_AT_FIRST = np.array([[0.3], [0.25], [0.1], [0.2], [0.15]])
# Between one answer and the next a weakness may mend, or appear. This lets old answers fade.
_MENDS, _APPEARS = 0.005, 0.0003
# A weak skill usually loses all of its points, sometimes one combination, and sometimes holds.
_LOSES_ALL, _LOSES_ONE, _HOLDS = 0.7, 0.1, 0.2
_MISADDED_BY = np.full(128, 0.002)
_MISADDED_BY[[0, 1, -1, 2, -2, 3, -3, 4, -4]] = 0, 0.15, 0.15, 0.17, 0.17, 0.03, 0.03, 0.03, 0.03


class CountingBelief:
    """The chance that each counting skill is weak, given the evidence so far."""

    def __init__(self, evidence: Iterable[str] = ()) -> None:
        at_first = np.where(_WEAK, WEAK_AT_FIRST, 1 - WEAK_AT_FIRST).prod(axis=1)
        self._belief: Array = _CARE_AT_FIRST * at_first
        for each in evidence:
            self.observe(each)

    def observe(self, evidence: str) -> None:
        try:
            seen = json.loads(evidence)
            fit = _fit_seen(seen["held"]) if "held" in seen else _fit_total(**seen)
        except (ValueError, TypeError, LookupError, AttributeError):
            return  # an imported row may hold anything
        belief = _drifted(self._belief)
        belief = (1 - _MENDS) * belief + _MENDS * _CARE_AT_FIRST * belief.sum(axis=0)
        belief *= fit
        self._belief = belief / belief.sum()

    @property
    def doubts(self) -> dict[str, float]:
        return dict(zip(_COUNTING, (self._belief.sum(axis=0) @ _WEAK).tolist(), strict=True))


def _drifted(belief: Array) -> Array:
    """Skills drift apart from each other, so two small matrices do the work of a huge one."""
    some, rest = _drift(len(_COUNTING) // 2), _drift((len(_COUNTING) + 1) // 2)
    return (some.T @ belief.reshape(-1, len(some), len(rest)) @ rest).reshape(belief.shape)


@cache
def _drift(skills: int) -> Array:
    one_skill = np.array([[1 - _APPEARS, _APPEARS], [_MENDS, 1 - _MENDS]])
    return np.asarray(reduce(np.kron, [one_skill] * skills), dtype=np.float64)


def _fit_seen(held: Mapping[str, bool]) -> Array:
    fit = np.ones((len(_OVERLOOKS), len(_WEAK)))
    for skill, did_hold in held.items():
        fails = np.where(_WEAK[:, _COUNTING.index(skill)], 1 - _HOLDS, 1.5 * _OVERLOOKS)
        fit *= 1 - fails if did_hold else fails
    return fit


def _fit_total(stakes: Stakes, gap: int) -> Array:
    """The chance of a total that is `gap` too low, for each degree of care and hypothesis."""
    # losses[care, pattern, points]. A pattern says which of this hand's skills are weak, and
    # points wrap round, so that index -4 is four too many.
    losses = np.zeros((len(_OVERLOOKS), 1, len(_MISADDED_BY)))
    losses[..., 0] = 1
    patterns = np.zeros(len(_WEAK), dtype=int)
    for skill, worths in stakes.items():
        sound = losses
        for worth in worths if skill != "multiple-runs" else ():  # "runs" has these already
            sound = sound + _OVERLOOKS[..., None] * (np.roll(sound, worth, -1) - sound)
        lost_all, lost_one = np.roll(losses, sum(worths), -1), np.roll(losses, worths[0], -1)
        weak = _LOSES_ALL * lost_all + _LOSES_ONE * lost_one + _HOLDS * sound
        patterns += losses.shape[1] * _WEAK[:, _COUNTING.index(skill)]
        losses = np.concatenate([sound, weak], axis=1)
    misadded = losses @ np.roll(_MISADDED_BY, gap)
    fit: Array = (1 - _MISADDS) * losses[..., gap % len(_MISADDED_BY)] + _MISADDS * misadded
    return fit[:, patterns]
