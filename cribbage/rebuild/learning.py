"""Teaches a `Network` by gradient descent, so that no table needs more than NumPy."""

from itertools import pairwise

import numpy as np

from cribbage.analysis.network import LAYERS, Network
from cribbage.analysis.tables import Floats

_MEMORY = 0.9


def untaught(inputs: int, width: int, outputs: int, chance: np.random.Generator) -> Network:
    """A network whose outputs are all 0."""
    sizes = [inputs, *[width] * (LAYERS - 1), outputs]
    layers = [chance.normal(0, (2 / n) ** 0.5, (n + 1, m)) for n, m in pairwise(sizes)]
    layers[-1][:] = 0
    return Network([layer.astype(np.float32) for layer in layers])


def slopes(network: Network, activations: list[Floats], errors: Floats) -> list[Floats]:
    """The loss's slope for every weight, given its slope for every output."""
    found = []
    for layer, inputs in zip(network.layers[::-1], activations[-2::-1], strict=True):
        found.append(np.vstack([inputs.T @ errors, errors.sum(axis=0)]))
        if inputs is not activations[0]:
            errors = errors @ layer[:-1].T
            errors *= inputs > 0
    return found[::-1]


def levelled(step: Floats) -> Floats:
    """The same directions, each of about the same length, by Newton-Schulz iteration.

    This is Jordan and others' Muon, with their coefficients. Rare inputs then learn as fast as any.
    """
    step = step / (float(np.linalg.norm(step)) + 1e-20)
    for _ in range(4):
        square = step @ step.T
        step = 3.4445 * step + (2.0315 * square @ square - 4.775 * square) @ step
    return step


class Learner:
    def __init__(self, network: Network) -> None:
        self.network = network
        self._usual = [np.zeros_like(layer) for layer in network.layers]

    def learn(self, activations: list[Floats], errors: Floats, rate: float) -> None:
        found = slopes(self.network, activations, errors)
        for layer, slope, usual in zip(self.network.layers, found, self._usual, strict=True):
            # Without the speck, an idle weight's average would fade into slow, subnormal numbers.
            usual += (1 - _MEMORY) * (slope - usual) + 1e-9
            layer -= rate * levelled(usual)
