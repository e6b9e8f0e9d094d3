"""Runs the cmocka programs that make built beside tppc, and counts the cases inside them."""

import re
from functools import partial

from .outcome import ROOT, Failure, Outcome, Test, name_of

PASSED_CASE = re.compile(r"^\[       OK \] ", re.MULTILINE)
FAILED_TOTAL = re.compile(r"^\[  FAILED  \] .*?(\d+) test\(s\), listed below", re.MULTILINE)


def collect():
    sources = sorted((ROOT / "tests" / "unit").glob("*_test.c"))
    return [Test(name_of(source), partial(run_program, source)) for source in sources]


def run_program(source, box):
    program = box.tppc_path.parent / source.relative_to(ROOT).with_suffix("")
    if not program.exists():
        raise Failure(f"{program} has not been built: run `make test`")
    result = box.run(program, cwd=ROOT, env={"CMOCKA_MESSAGE_OUTPUT": "STDOUT"})
    passed = len(PASSED_CASE.findall(result.out))
    failed = sum(int(count) for count in FAILED_TOTAL.findall(result.out + result.err))
    if result.status == 0 and passed and not failed:
        return Outcome(passed=passed)
    # A crash or a leak fails the program without failing any one case.
    return Outcome(passed, max(failed, 1), str(result._replace(out=without_passed_cases(result.out))))


def without_passed_cases(out):
    return re.sub(r"\[ RUN      \] .*\n\[       OK \] .*\n", "", out)
