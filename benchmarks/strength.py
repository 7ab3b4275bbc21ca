"""Master against Sharp, and then a fifth as many games against three weaker levels.

No table is built from these seeds and nothing was tuned on them. The full run takes about a quarter
of an hour of one core; `--games 2000` gives a rougher figure.
"""

from benchmarks.saved_matches import options, play


def main():
    args = options(__doc__, games=10_000, seed=2003)
    result = play("master", "sharp", args)
    print(result, result.to_frame().round(2), sep="\n", flush=True)
    args.games //= 5
    for level in ("steady", "beginner", "gentle"):
        print(play("master", level, args), flush=True)


if __name__ == "__main__":
    main()
