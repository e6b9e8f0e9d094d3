"""How `tppc check` grows: its time and memory on a program ten times as large.

A linear compiler gives ratios near 10, and a quadratic one near 100.
"""

import os
import subprocess
from pathlib import Path
from typing import NamedTuple

from timing import Command, print_row

SMALL, LARGE = 20_000, 200_000
MOST_RATIO = 12

HEAD = "inteiro principal()\n  inteiro: x\n  leia(x)\n"
TAIL = "  retorna(x)\nfim\n"


class Shape(NamedTuple):
    """A program that repeats `unit`, in which {0} counts from 1 and {1} from 0."""

    unit: str
    status: int = 0
    head: str = HEAD
    tail: str = TAIL


SHAPES = {
    "functions": Shape("f{0}(inteiro: a)\n  f{1}(a)\nfim\n", head="f0(inteiro: a)\nfim\n", tail=HEAD + TAIL),
    "global variables": Shape("inteiro: a{0} := a{1}\n", head="inteiro: a0 := 1\n", tail=HEAD + TAIL),
    "local variables": Shape("  inteiro: a{0} := x\n  x := a{0}\n"),
    "statements": Shape("  x := x + {0}\n"),
    "branches and loops": Shape("  se x > {0} então repita leia(x) até x fim\n"),
    "variables that a branch assigns": Shape("  inteiro: a{0}\n  se x então a{0} := 1 fim\n  x := a{0}\n"),
    "lexical errors": Shape("  x := {0} $\n", 1),
    "syntax errors": Shape("  x := * {0}\n", 1),
    "syntax errors on one line": Shape("  escreva({0} ", 1),
    "semantic errors": Shape("  inteiro: nome{0} := nomw{0}\n", 1),
    "semantic errors on one line": Shape("  x := y{0}", 1),
}


class Use(NamedTuple):
    seconds: float  # of the processor
    memory: int


def use_of(command: Command, expected_status: int) -> Use:
    child = subprocess.Popen(command, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode != expected_status:
        raise subprocess.CalledProcessError(child.returncode, command)
    return Use(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)


def write(path: Path, shape: Shape, size: int) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.write(shape.head)
        file.writelines(shape.unit.format(i + 1, i) for i in range(size))
        file.write(shape.tail)
    return path


def growth(tppc: Path, shape: Shape, folder: Path, rounds: int) -> tuple[float, float]:
    paths = [write(folder / f"{size}.tpp", shape, size) for size in (SMALL, LARGE)]
    runs = [[use_of([tppc, "check", path], shape.status) for path in paths] for _ in range(rounds)]
    small, large = (min(uses) for uses in zip(*runs))
    # A child's peak starts at that of the process that made it.
    if small.memory <= use_of(["true"], 0).memory:
        raise SystemExit("Python's own memory hides that of tppc: run with --only growth")
    return large.seconds / small.seconds, large.memory / small.memory


def measure(tppc: Path, _clang: str, folder: Path, rounds: int) -> None:
    print_row(f"check, {LARGE:,} against {SMALL:,} (at most {MOST_RATIO})", "time", "memory")
    for name, shape in SHAPES.items():
        ratios = growth(tppc, shape, folder, rounds)
        print_row(name, *(f"{ratio:.1f}" for ratio in ratios), *["too much"] * (max(ratios) > MOST_RATIO))
