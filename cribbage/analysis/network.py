"""A small neural network, as plain matrix products. `cribbage.rebuild.learning` trains one."""

from typing import NamedTuple

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.tables import Floats, Ints

LAYERS = 3


class Network(NamedTuple):
    layers: list[Floats]
    """Each has a row of weights for every input, and then a row of biases."""

    def activations(self, inputs: Floats) -> list[Floats]:
        """What goes into each layer, and last what comes out. Each has a row for every case."""
        found = [inputs]
        for layer in self.layers:
            sums = found[-1] @ layer[:-1]
            sums += layer[-1]
            found.append(sums if layer is self.layers[-1] else np.maximum(sums, 0, out=sums))
        return found

    def __call__(self, inputs: Floats) -> Floats:
        return self.activations(inputs)[-1]


def layer_names(network: str, dealer: bool) -> list[str]:
    return [f"{network}_{'dealer' if dealer else 'pone'}_{number}" for number in range(LAYERS)]


@tables.derived
def trained(network: str, dealer: bool) -> Network:
    """One seat's network from the "endgame" table."""
    names = layer_names(network, dealer)
    table = tables.read("endgame", *names)
    return Network([table[name].astype(np.float32) for name in names])


def steps(marks: list[int], most: int) -> Floats:
    """[number]: a 1 for each mark that it has reached, so that near numbers look alike."""
    numbers: Ints = np.arange(most + 1)[:, None]
    return (numbers >= marks).astype(np.float32)


def shares(log_odds: Floats) -> Floats:
    """Chances along the last axis, in place."""
    log_odds -= log_odds.max(axis=-1, keepdims=True)
    odds = np.exp(log_odds, out=log_odds)
    odds /= odds.sum(axis=-1, keepdims=True)
    return odds
