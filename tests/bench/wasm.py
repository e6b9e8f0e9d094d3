"""How fast the WebAssembly back end's modules run in Node, against native code with checks."""

import json
import resource
import shutil
import statistics
import subprocess
from pathlib import Path

from programs import INPUTS, PROGRAMS
from timing import print_row, run_once

BATCH = Path(__file__).parents[1] / "wasm" / "batch.mjs"
STACK_MEGABYTES = "4"


def native_seconds(executable: Path, stdin: Path, stdout: Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run_once([executable], stdin, stdout)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def module_seconds(runtime: Path, module: Path, stdin: Path, expected: Path) -> float:
    """Counts compiling the module and running it, in a new process, but not the start of Node."""
    jobs = json.dumps([{"module": str(module), "input": str(stdin)}])
    ran = json.loads(subprocess.check_output(["node", BATCH, runtime, STACK_MEGABYTES], input=jobs, text=True))
    if ran["end"] != "exit" or ran["output"] != expected.read_text():
        raise SystemExit(f"{module.stem}: the outputs differ")
    return float(ran["seconds"])


def measure(tppc: Path, _clang: str, folder: Path, rounds: int) -> None:
    runtime = tppc.parent / "wasm" / "runtime.wasm"
    if not runtime.exists() or not shutil.which("node"):
        print("WebAssembly is not measured: it needs Node and `make wasm-runtime`")
        return
    print_row("Processor time of WebAssembly ÷ native, both with checks", "native, ms", "ratio")
    ratios = []
    for name, text in INPUTS.items():
        stdin, stdout, executable, module = (folder / file for file in ("in", "out", name, f"{name}.wasm"))
        stdin.write_text(text)
        subprocess.run([tppc, PROGRAMS / f"{name}.tpp", "-o", executable], check=True)
        subprocess.run([tppc, PROGRAMS / f"{name}.tpp", "--emit=wasm", "-o", module], check=True)
        runs = [(native_seconds(executable, stdin, stdout), module_seconds(runtime, module, stdin, stdout))
                for _ in range(rounds)]
        native, in_node = map(min, zip(*runs))
        ratios.append(in_node / native)
        print_row(f"  {name}", f"{native * 1000:.0f}", f"{ratios[-1]:.2f}")
    print_row("  geometric mean", "", f"{statistics.geometric_mean(ratios):.2f}")
