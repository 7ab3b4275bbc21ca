"""In every game, Steady against random and Sharp against Steady, over paired deals."""

from benchmarks.saved_matches import options, play
from cribbage.rules import STANDARD, VARIANTS, Rules


def main():
    args = options(__doc__, games=1200, seed=2002)
    for rules in map(Rules, VARIANTS):
        print(f"{rules.variant:13}", play("steady", "random", args, rules), flush=True)
        if rules != STANDARD:  # which is on the ladder
            print(f"{rules.variant:13}", play("sharp", "steady", args, rules), flush=True)


if __name__ == "__main__":
    main()
