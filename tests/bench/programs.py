"""How fast compiled programs run: each of programs/*.tpp against its twin in C."""

import statistics
import subprocess
from pathlib import Path

from timing import print_row, race, run_once

PROGRAMS = Path(__file__).parent / "programs"
ECHOED = 1_000_000

INPUTS = {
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


def build(name: str, tppc: Path, clang: str, folder: Path) -> list[Path]:
    """The twin, the program with checks, and the program without."""
    twin, checked, unchecked = (folder / f"{name}.{kind}" for kind in ("twin", "checked", "bare"))
    source = PROGRAMS / f"{name}.tpp"
    # TPP never fuses a product and a sum, so neither may its twin.
    subprocess.run(
        [clang, "-O2", "-w", "-ffp-contract=off", source.with_suffix(".c"), "-o", twin], check=True
    )
    subprocess.run([tppc, source, "-o", checked], check=True)
    subprocess.run([tppc, source, "--no-checks", "-o", unchecked], check=True)
    return [twin, checked, unchecked]


def require_same_output(executables: list[Path], stdin: Path, folder: Path) -> None:
    outputs = set()
    for executable in executables:
        run_once([executable], stdin, folder / "output")
        outputs.add((folder / "output").read_bytes())
    if len(outputs) > 1:
        raise SystemExit(f"{executables[0].stem}: the outputs differ")


def measure(tppc: Path, clang: str, folder: Path, rounds: int) -> None:
    print_row("Run time ÷ clang -O2 on the twin", "twin, ms", "checks", "--no-checks")
    checked, unchecked = [], []
    for name, text in INPUTS.items():
        stdin = folder / "input"
        stdin.write_text(text)
        executables = build(name, tppc, clang, folder)
        require_same_output(executables, stdin, folder)
        twin, first, second = race([[each] for each in executables], rounds, stdin)
        checked.append(first.seconds / twin.seconds)
        unchecked.append(second.seconds / twin.seconds)
        print_row(
            f"  {name}", f"{twin.seconds * 1000:.0f}", f"{checked[-1]:.2f}", f"{unchecked[-1]:.2f}"
        )
    means = (f"{statistics.geometric_mean(ratios):.2f}" for ratios in (checked, unchecked))
    print_row("  geometric mean", "", *means)
