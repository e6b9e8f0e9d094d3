"""Times commands against each other, and prints the ratios as rows of a table."""

import os
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Sequence

Command = Sequence[str | Path]


@dataclass(frozen=True, order=True)
class Cost:
    seconds: float
    megabytes: float


def run_once(command: Command, stdin: Path, stdout: Path) -> Cost:
    with stdin.open("rb") as source, stdout.open("wb") as sink:
        start = time.perf_counter()
        child = subprocess.Popen(command, stdin=source, stdout=sink)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode != 0:
        raise subprocess.CalledProcessError(child.returncode, command)
    return Cost(seconds, usage.ru_maxrss / 1000)


def race(commands: Sequence[Command], rounds: int, stdin: Path = Path(os.devnull)) -> list[Cost]:
    """The best run of each command. They take turns, so that a busy spell slows them all."""
    runs = [[run_once(each, stdin, Path(os.devnull)) for each in commands] for _ in range(rounds)]
    return [min(costs) for costs in zip(*runs)]


def print_row(name: str, *cells: str) -> None:
    print(f"{name:<58}" + "".join(f"{cell:>13}" for cell in cells), flush=True)
