"""Reads and rewrites the expectation that ends a .tpp test.

It is a comment, from the last line that is exactly `{* teste` to the file's final line, `*}`:

    {* teste
    --- stdin
    5
    --- stdout
    120
    *}

What comes before it is saved as p.tpp. Each part is optional, but something must be checked.

    --- flags FLAG...     given to every tppc command
    --- stdin             the program's input
    --- stdout            its exact output when built at -O0, built at -O2, and under `tppc run`
    --- status N          its exit status: by default 0, or 70 with a fault
    --- fault KEY LINE    the one diagnostic that it ends with; any lines below are the exact text.
                          Without this part, it must write nothing to standard error
    --- keys              `KEY LINE` for each diagnostic of `tppc check`, in order; none for silence
    --- stderr            the exact text of `tppc check`
    --- stderr-en         the same, with --lang=en
    --- fixed             the exact output of `tppc fix`

A fault or a status also has the program run, and then a missing stdout part means no output.

The programs of examples/ are shown in class, so they hold no such comment. The parts for
examples/NAME.tpp are in tests/examples/NAME.txt, and every example must have that file.
"""

import re
from dataclasses import dataclass

from .box import decode, encode
from .outcome import ROOT, Failure

EXAMPLES = ROOT / "examples"
EXAMPLE_EXPECTATIONS = ROOT / "tests" / "examples"

OPENING = "{* teste\n"
CLOSING = "*}\n"

# The name of each part, and the form of what follows the name on its line.
VALUES = {
    "flags": r".+",
    "stdin": "",
    "stdout": "",
    "status": r"\d+",
    "fault": r"\S+ +\d+",
    "keys": "",
    "stderr": "",
    "stderr-en": "",
    "fixed": "",
}
PARTS_WITHOUT_TEXT = {"flags", "status"}


@dataclass
class Part:
    value: str
    text: str = ""


def read(path):
    """Returns the program of a test or an example, and a dictionary of its Parts, by name."""
    source = decode(path.read_bytes())
    if path.parent != EXAMPLES:
        return split(source)
    if OPENING in source:
        raise Failure(f"an example's expectation belongs in {file_of_example(path)}")
    if not file_of_example(path).exists():
        raise Failure(f"no expectation: write {file_of_example(path)}")
    return source, read_parts(lines_of(decode(file_of_example(path).read_bytes())))


def write(path, program, parts):
    """The inverse of `read`."""
    body = "".join(f"--- {name} {part.value}".rstrip() + "\n" + part.text for name, part in parts.items())
    source = program + OPENING + body + CLOSING
    if split(source) != (program, parts):
        raise Failure("the output cannot be written as a part of an expectation")
    if path.parent == EXAMPLES:
        file_of_example(path).write_bytes(encode(body))
    else:
        path.write_bytes(encode(source))


def file_of_example(path):
    return EXAMPLE_EXPECTATIONS / f"{path.stem}.txt"


def lines_of(text):
    """Not splitlines, which would also cut at the odd characters that some tests are about."""
    return [line + "\n" for line in text.rstrip("\n").split("\n")]


def split(source):
    """Separates a program from the Parts of the comment that ends it."""
    lines = lines_of(source)
    if OPENING not in lines or lines[-1] != CLOSING:
        raise Failure("no expectation: the file must end with a comment from `{* teste` to `*}`")
    opening = len(lines) - 1 - lines[::-1].index(OPENING)
    return "".join(lines[:opening]), read_parts(lines[opening + 1:-1])


def read_parts(lines):
    parts = {}
    name = None
    for line in lines:
        if line.startswith("--- "):
            name, part = read_heading(line.rstrip())
            if name in parts:
                raise Failure(f"the expectation has `--- {name}` twice")
            parts[name] = part
        elif name and name not in PARTS_WITHOUT_TEXT:
            parts[name].text += line
        elif line.strip():
            raise Failure(f"this line of the expectation belongs to no part: {line}")
    return parts


def read_heading(line):
    name, _, value = line.removeprefix("--- ").partition(" ")
    if name not in VALUES:
        raise Failure(f"unknown part `{line}`: the parts are {', '.join(VALUES)}")
    if not re.fullmatch(VALUES[name], value.strip()):
        raise Failure(f"malformed `{line}`: see tests/runner/expectation.py")
    return name, Part(value.strip())
