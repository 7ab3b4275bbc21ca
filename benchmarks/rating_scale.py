"""Measures the rating's scale, and writes it to data/rating.json. Run it when the judge changes.

Four levels play each other, and the judge says what each loses at a discard and at a card. Matches
between them, and against Master, then say what such losses cost in games.
"""

import argparse
import json
from itertools import combinations

import numpy as np

from cribbage import match, quincy
from cribbage.arena import play_game
from cribbage.ratings.evidence import PARTS, evidence, together
from cribbage.ratings.scale import PATH, TEN_TO_ONE, Scale, win_chance

LEVELS = ("gentle", "beginner", "steady", "sharp")
PAIRINGS = list(combinations(LEVELS, 2))
MATCHES = {
    ("beginner", "gentle"): 3000,
    ("steady", "gentle"): 3000,
    ("steady", "beginner"): 4000,
    ("sharp", "beginner"): 1500,
    ("sharp", "steady"): 1500,
    ("master", "sharp"): 1000,
}
"""The games of each. The stronger the players, the longer they take."""


def judged_games(games, seed):
    """By level: (opponent, evidence) for each of its games. Each meets the other three in turn."""
    found = {level: [] for level in LEVELS}
    for number, pairing in enumerate(PAIRINGS * (games // (len(LEVELS) - 1))):
        players = [quincy(level, seed + number) for level in pairing]
        game = play_game(players, f"rating/{seed}/{number}", first_dealer=None)
        for seat, level in enumerate(pairing):
            found[level].append((pairing[1 - seat], evidence(game, seat)))
    return found


def fitted(levels, won):
    """The weights that best give each match's win rate, by least squares."""
    gaps = np.array([[levels[b][part] - levels[a][part] for part in PARTS] for a, b in won])
    rates = np.array(list(won.values()))
    differences = TEN_TO_ONE * np.log10(rates / (1 - rates))
    trust = rates * (1 - rates) * np.sqrt([MATCHES[pairing] for pairing in won])
    weights = np.linalg.lstsq(gaps * trust[:, None], differences * trust)[0]
    return dict(zip(PARTS, weights.round(1).tolist(), strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="judged, for each level")
    parser.add_argument("--seed", type=int, default=16001)
    parser.add_argument("--workers", type=int, help="for the matches; default: every core")
    args = parser.parse_args()

    levels = {}
    for level, games in judged_games(args.games, args.seed).items():
        parts = together(found for _, found in games).parts
        levels[level] = {part: round(sums.mean, 4) for part, sums in parts.items()}
    levels["master"] = dict.fromkeys(PARTS, 0.0)
    won = {
        pairing: match(*pairing, games, args.seed, args.workers).win_rate
        for pairing, games in MATCHES.items()
    }
    scale = Scale(fitted(levels, won), levels)
    saved = {"seed": args.seed, "games": args.games, **scale._asdict()}
    PATH.write_text(json.dumps(saved, indent=2) + "\n", encoding="utf-8")

    print(scale.landmarks)
    for (first, second), rate in won.items():
        said = win_chance(scale.landmarks[first], scale.landmarks[second])
        print(f"{first} won {rate:.1%} against {second}; the scale gives {said:.1%}")


if __name__ == "__main__":
    main()
