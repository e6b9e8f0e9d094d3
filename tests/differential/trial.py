"""One seed's trial: its program must behave, in every way that tppc runs it, as the judge says."""

import itertools
import json
import random
from typing import NamedTuple

from runner.outcome import Failure

from .judge import Behaviour, Rules, judge

FEATURES = ["arrays", "matrices", "array-parameters", "runtime-sizes", "floats", "conversions",
            "functions", "recursion", "globals", "loops", "conditionals", "logic"]
ASSUMPTIONS = ["short-circuit", "zeros", "order"]
SIZES = [3, 6, 10, 10, 15, 20, 20, 40, 40, 100]
TIMEOUT_SECONDS = 20


class Plan(NamedTuple):
    gen: list  # the arguments that write the program
    float_32: bool
    linked: str  # the level of the one executable; linking is slow, so the JIT takes the other level
    in_memory: str
    unchecked: str


def plan_of(seed):
    # Of Random's methods, only this one gives the same numbers in every version of Python.
    draw = random.Random(seed).random
    gen = ["gen", f"--seed={seed}", f"--size={SIZES[int(draw() * len(SIZES))]}",
           "--std=1.0" if draw() < 0.3 else "--std=1.1"]
    for option, names, chance in ("--assume", ASSUMPTIONS, 0.6), ("--without", FEATURES, 0.04):
        chosen = [name for name in names if draw() < chance]
        if chosen:
            gen.append(f"{option}={','.join(chosen)}")
    if draw() < 0.4:
        gen.append("--faults")
    levels = ("-O2", "-O0") if seed % 2 else ("-O0", "-O2")
    return Plan(gen, draw() < 0.25, *levels, "-O2" if draw() < 0.25 else "-O0")


def succeed(box, *arguments):
    result = box.tppc(*arguments, timeout=TIMEOUT_SECONDS)
    if result.status != 0:
        raise Failure(str(result))
    return result.out


def behaviour_of(result):
    try:
        fault = json.loads(result.err)
        return Behaviour(result.out, result.status, (fault["key"], fault["span"]["start"]["line"]))
    except ValueError:
        return Behaviour(result.out, result.status, result.err or None)


def difference(expected, found):
    lines = itertools.zip_longest(expected.out.splitlines(), found.out.splitlines(), fillvalue="nothing")
    for number, (ours, theirs) in enumerate(lines, 1):
        if ours != theirs:
            return f"line {number} of the output is {theirs}, and the judge's is {ours}"
    return (f"it ends with status {found.status} and fault {found.fault}, "
            f"and the judge with {expected.status} and {expected.fault}")


def expect(expected, box, *argv, after=""):
    result = box.run(*argv, timeout=TIMEOUT_SECONDS)
    found = behaviour_of(result)
    if found != expected:
        raise Failure(f"{after}$ {result.command}\n{difference(expected, found)}")


def hold_trial(box, plan):
    program = succeed(box, *plan.gen)
    box.write("p.tpp", program)
    common = ["p.tpp", "-w", "--diagnostics=json", *(["--float=32"] if plan.float_32 else [])]
    succeed(box, "check", "--pedantic", *common)
    expected = judge(program, Rules(float_32=plan.float_32))
    if expected.fault and "--faults" not in plan.gen:
        raise Failure(f"without --faults, the judge meets {expected.fault}")

    expect(expected, box, box.tppc_path, "run", plan.in_memory, *common)
    succeed(box, "build", plan.linked, *common)
    expect(expected, box, "./p", after=f"$ {box.last.command}\n")
    if not expected.fault:
        expect(expected, box, box.tppc_path, "run", plan.unchecked, "--no-checks", *common)
    return expected


def try_seed(box, seed):
    """Returns the Behaviour that all agree on, or raises a Failure with the commands that show why not."""
    plan = plan_of(seed)
    try:
        return hold_trial(box, plan)
    except Failure as failure:
        raise Failure(f"$ tppc {' '.join(plan.gen)} > p.tpp\n{failure}") from None
