"""Teaches a `Network` by gradient descent (Adam), so that no table needs more than NumPy."""

from itertools import pairwise

import numpy as np

from cribbage.analysis.network import LAYERS, Network
from cribbage.analysis.tables import Floats

_SLOPE_MEMORY, _SIZE_MEMORY = 0.9, 0.995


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


class Learner:
    def __init__(self, network: Network) -> None:
        self.network, self._steps = network, 0
        self._slopes = [np.zeros_like(layer) for layer in network.layers]
        self._sizes = [np.zeros_like(layer) for layer in network.layers]

    def learn(self, activations: list[Floats], errors: Floats, rate: float) -> None:
        self._steps += 1
        rate *= (1 - _SIZE_MEMORY**self._steps) ** 0.5 / (1 - _SLOPE_MEMORY**self._steps)
        found = slopes(self.network, activations, errors)
        for layer, slope, usual, size in zip(
            self.network.layers, found, self._slopes, self._sizes, strict=True
        ):
            slope += 1e-12  # or an idle weight's averages would fade into slow, subnormal numbers
            usual += (1 - _SLOPE_MEMORY) * (slope - usual)
            size += (1 - _SIZE_MEMORY) * (slope * slope - size)
            layer -= rate * usual / (np.sqrt(size) + 1e-6)
