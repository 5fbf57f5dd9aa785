import sys


def main() -> int:
    if sys.argv[1:2] == ["hook"] and "--help" not in sys.argv:
        # Not through argparse: it is slow to import, and its exit status 2 would block a stop.
        from kenshu.gating.hook import main as run
    else:
        from kenshu.cli import main as run
    return run()


if __name__ == "__main__":
    sys.exit(main())
