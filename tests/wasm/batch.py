"""Runs WebAssembly modules that are in a box, all in one process of Node."""

import json

from runner.outcome import ROOT, Failure

# Enough for the 100,000 calls that the language promises. A browser gives less.
LARGE_STACK_MEGABYTES = 32


def runtime_of(tppc_path):
    return tppc_path.parent / "wasm" / "runtime.wasm"


def run_modules(box, jobs, stack_megabytes=LARGE_STACK_MEGABYTES, timeout=300):
    """Returns, for each job, the result of runProgram (tools/wasm/run.mjs) as a dictionary.

    A job names files: its "module", and perhaps its "input". With "events", the first "mostEvents"
    probe events are written to that file. It may also set "memoryBytes".
    """
    result = box.run("node", ROOT / "tests" / "wasm" / "batch.mjs", runtime_of(box.tppc_path), stack_megabytes,
                     stdin=json.dumps(jobs), timeout=timeout)
    if result.status != 0:
        raise Failure(str(result))
    return [json.loads(line) for line in result.out.split("\n")[:-1]]
