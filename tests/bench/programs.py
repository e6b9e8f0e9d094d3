"""How fast compiled programs run: each of programs/*.tpp against its twin in C."""

import statistics
import subprocess
from pathlib import Path

from timing import Command, print_row, race, run_once

PROGRAMS = Path(__file__).parent / "programs"
ECHOED = 1_000_000

KERNELS = {
    "echo": f"{ECHOED}\n" + "".join(f"{i * 919 % 1000 - 500}\n" for i in range(1000)) * 1000,
    "fibonacci": "39",
    "insertion-sort": "35000",
    "knapsack": "2000 100000",
    "mandelbrot": "900",
    "matrix-dot": "560",
    "matrix-rows": "750",
    "queens": "12",
    "quicksort": "2000000",
    "sieve": "3000000 12",
    "stencil": "300 1200",
    "subsequence": "9000",
    "sums": "20000 40000",
}
AS_STUDENTS_WRITE = {
    "blur": "400 100",
    "bubble-sort": "12000",
    "coins": "50000 1500",
    "collatz": "100000 6",
    "dice": "20000000",
    "life": "300 700",
    "marks": "5000 50000",
    "matrix-product": "500",
    "primes": "1200000",
    "selection-sort": "15000",
    "shortest-paths": "550",
}
# The optimizer was not tuned on these, so they tell what a new program can expect.
NOT_TUNED_ON = {
    "binary-search": "1000000 3000000",
    "digits": "15000000",
    "edit-distance": "600 200",
    "heat": "4000 60000",
    "pairs": "25000",
    "pascal": "600 600",
}
GROUPS = {"Kernels": KERNELS, "As students write": AS_STUDENTS_WRITE, "Not tuned on": NOT_TUNED_ON}


def build(name: str, tppc: Path, clang: str, folder: Path) -> list[Command]:
    """The twin, the program with checks, the program without, and `tppc run`."""
    twin, checked, unchecked = (folder / f"{name}.{kind}" for kind in ("twin", "checked", "bare"))
    source = PROGRAMS / f"{name}.tpp"
    # TPP never fuses a product and a sum, so neither may its twin.
    subprocess.run(
        [clang, "-O2", "-w", "-ffp-contract=off", source.with_suffix(".c"), "-o", twin], check=True
    )
    subprocess.run([tppc, source, "-o", checked], check=True)
    subprocess.run([tppc, source, "--no-checks", "-o", unchecked], check=True)
    return [[twin], [checked], [unchecked], [tppc, "run", source]]


def require_same_output(name: str, commands: list[Command], stdin: Path, folder: Path) -> None:
    outputs = set()
    for command in commands:
        run_once(command, stdin, folder / "output")
        outputs.add((folder / "output").read_bytes())
    if len(outputs) > 1:
        raise SystemExit(f"{name}: the outputs differ")


def measure(tppc: Path, clang: str, folder: Path, rounds: int) -> None:
    for title, inputs in GROUPS.items():
        print_row(f"{title}: run time ÷ clang -O2", "twin, ms", "checks", "--no-checks", "run")
        rows = []
        for name, text in inputs.items():
            stdin = folder / "input"
            stdin.write_text(text)
            commands = build(name, tppc, clang, folder)
            require_same_output(name, commands, stdin, folder)
            twin, *ours = race(commands, rounds, stdin)
            rows.append([cost.seconds / twin.seconds for cost in ours])
            print_row(f"  {name}", f"{twin.seconds * 1000:.0f}", *(f"{r:.2f}" for r in rows[-1]))
        means = (f"{statistics.geometric_mean(column):.2f}" for column in zip(*rows))
        print_row("  geometric mean", "", *means)
