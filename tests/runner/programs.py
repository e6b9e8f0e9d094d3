"""Holds each .tpp test and each example to its expectation, which expectation.py describes."""

import difflib
import re
import shlex
from functools import partial

from . import expectation
from .expectation import EXAMPLES, Part
from .outcome import ROOT, Failure, Outcome, Test, name_of, shorten

PROGRAMS = ROOT / "tests" / "programs"

FAULT_STATUS = 70
DIAGNOSTIC = re.compile(r"p\.tpp:(?P<line>\d+):\d+: [^:]+: .* \[(?P<key>[A-Z0-9-]+)\]")

# The parts that hold the exact text of a command: the command, and the stream to read.
SNAPSHOTS = {
    "stderr": (("check",), "err"),
    "stderr-en": (("check", "--lang=en"), "err"),
    "fixed": (("fix",), "out"),
}


def collect(record):
    paths = sorted(PROGRAMS.rglob("*.tpp")) + sorted(EXAMPLES.glob("*.tpp"))
    return [Test(name_of(path), partial(record_and_check if record else check, path)) for path in paths]


class Program:
    """A test's program, saved in a box as p.tpp, and the parts of its expectation."""

    def __init__(self, path, box):
        self.box = box
        self.text, self.parts = expectation.read(path)
        self.flags = shlex.split(self.part("flags").value)
        box.write("p.tpp", self.text)

    def part(self, name):
        return self.parts.get(name, Part(""))

    def tppc(self, command, *options, stdin=""):
        result = self.box.tppc(command, "p.tpp", *self.flags, *options, stdin=stdin)
        if command != "run":
            require(result.status in (0, 1), "tppc neither accepted nor rejected the program", result)
        return result

    def snapshot(self, name):
        """Runs the command behind one of the SNAPSHOTS, and returns its Result and the text."""
        command, stream = SNAPSHOTS[name]
        result = self.tppc(*command)
        return result, getattr(result, stream)

    def build_and_run(self, level):
        executable = f"p{level}"
        built = self.tppc("build", "-w", level, "-o", executable)
        require(built.status == 0 and not built.out + built.err, "expected a silent build", built)
        return self.box.run(f"./{executable}", stdin=self.part("stdin").text)

    def run_in_jit(self):
        return self.tppc("run", "-w", stdin=self.part("stdin").text)


def check(path, box):
    program = Program(path, box)
    parts = program.parts
    if not parts.keys() - {"flags", "stdin"}:
        raise Failure("the expectation checks nothing")
    if path.parent == EXAMPLES:
        check_keys(program, "")
    if "keys" in parts:
        check_keys(program, parts["keys"].text)
    for name in SNAPSHOTS:
        if name in parts:
            result, text = program.snapshot(name)
            require_same(name, parts[name].text, text, result)
    if parts.keys() & {"stdout", "status", "fault"}:
        check_run(program, program.build_and_run("-O0"))
        check_run(program, program.build_and_run("-O2"))
        check_run(program, program.run_in_jit())


def check_keys(program, text):
    expected = [" ".join(line.split()) for line in text.split("\n") if line.strip()]
    result = program.tppc("check")
    require_keys(expected, result)
    status = 1 if any(key.startswith("ERR-") for key in expected) else 0
    require(result.status == status, f"expected status {status}", result)
    require(not result.out, "expected nothing on standard output", result)


def check_run(program, result):
    fault = program.parts.get("fault")
    require_keys([" ".join(fault.value.split())] if fault else [], result)
    if fault and fault.text:
        require_same("the fault's text", fault.text, result.err, result)
    status = int(program.part("status").value or (FAULT_STATUS if fault else 0))
    require(result.status == status, f"expected status {status}", result)
    require_same("stdout", program.part("stdout").text, result.out, result)


def keys_in(result):
    """`KEY LINE` for each diagnostic on standard error, which may hold nothing else."""
    keys = []
    for line in result.err.removesuffix("\n").split("\n") if result.err else []:
        if match := DIAGNOSTIC.fullmatch(line):
            keys.append(f"{match['key']} {match['line']}")
        else:
            require(keys and line.startswith(" "), f"not part of a diagnostic: {shorten(line)!r}", result)
    return keys


def require(condition, complaint, result):
    if not condition:
        raise Failure(f"{complaint}\n{result}")


def require_keys(expected, result):
    found = keys_in(result)
    require(found == expected,
            f"expected: {', '.join(expected) or 'silence'}\nfound:    {', '.join(found) or 'silence'}",
            result)


def require_same(what, expected, found, result):
    if found != expected:
        lines = difflib.unified_diff(expected.split("\n"), found.split("\n"), "expected", "found",
                                     lineterm="")
        raise Failure(f"{what} differs\n$ {result.command}\n" + shorten("\n".join(lines)))


def record_and_check(path, box):
    changed = record(path, box)
    check(path, box)
    return Outcome(passed=1, report="recorded" if changed else "")


def record(path, box):
    """Rewrites the exact texts, and tells whether any changed.

    Keys, stdout and statuses are left alone, so that a careless recording cannot hide a bug.
    """
    program = Program(path, box)
    texts = {name: program.snapshot(name)[1] for name in SNAPSHOTS if name in program.parts}
    fault = program.part("fault")
    if fault.text:
        result = program.build_and_run("-O0")
        require_keys([" ".join(fault.value.split())], result)
        texts["fault"] = result.err
    if all(program.parts[name].text == text for name, text in texts.items()):
        return False
    for name, text in texts.items():
        program.parts[name].text = text
    expectation.write(path, program.text, program.parts)
    return True
