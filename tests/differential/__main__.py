"""Tries a range of seeds, several at a time, and prints each disagreement and the totals."""

import argparse
import os
import shutil
import sys
import time
from collections import Counter
from functools import partial
from multiprocessing import Pool
from pathlib import Path

from runner.box import Box
from runner.outcome import ROOT, Failure

from .trial import try_seed


def parse_options():
    parser = argparse.ArgumentParser(prog="differential", description=__doc__)
    parser.add_argument("--tppc", type=Path, default=ROOT / "build" / "tppc", help="the compiler to test")
    parser.add_argument("--seeds", type=int, default=300, help="how many seeds (default: 300)")
    parser.add_argument("--first", type=int, default=1, help="the first of them (default: 1)")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count() or 1, help="how many at once")
    options = parser.parse_args()
    if options.seeds < 1 or options.jobs < 1 or options.first < 0:
        parser.error("--seeds and --jobs must be at least 1, and --first at least 0")
    if not options.tppc.is_file():
        parser.error(f"{options.tppc} does not exist: run make first")
    return options


def verdict(tppc, seed):
    """How the seed's program ends, or None after a disagreement."""
    with Box(tppc) as box:
        try:
            fault = try_seed(box, seed).fault
            return fault[0] if fault else "no fault"
        except Failure as failure:
            print(f"seed {seed}\n{failure}\n", flush=True)
            return None


def main():
    options = parse_options()
    if shutil.which("cc"):
        os.environ.setdefault("TPPC_CC", "cc")  # it links in half of clang's time
    seeds = range(options.first, options.first + options.seeds)
    start = time.monotonic()
    with Pool(options.jobs) as pool:
        endings = Counter(pool.imap_unordered(partial(verdict, options.tppc.absolute()), seeds))
    failed = endings.pop(None, 0)
    for ending, count in endings.most_common():
        print(f"{count:7}  {ending}")
    print(f"{len(seeds) - failed} seeds agree, {failed} differ, in {time.monotonic() - start:.0f} s")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
