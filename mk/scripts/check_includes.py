#!/usr/bin/env python3
"""Checks that every #include points one way, from a folder to those that it is built on."""

import re
import sys
from pathlib import Path
from typing import Iterator, Optional

ROOT = Path(__file__).resolve().parents[2]

# Each folder, and the folders directly under it. It may include those, and all that they may.
BUILT_ON: dict[str, list[str]] = {
    "base": [],
    "runtime": [],
    "ast": ["base"],
    "syntax": ["ast"],
    "semantic": ["ast"],
    "codegen": ["ast", "runtime"],
    "pipeline": ["syntax", "semantic", "codegen"],
    "views": ["pipeline"],
    "tools": ["views"],
    "driver": ["tools"],
}

# Files that have no folder in their name, and the folder that each counts as.
HOMES = {
    "lang.l": "syntax",
    "lang.y": "syntax",
    "lang.tab.h": "syntax",
    "runtime.o.inc": "runtime",
    "runtime.bc.inc": "runtime",
    "recorder.o.inc": "runtime",
}

LIBC_HEADER = re.compile(
    r"(alloca|assert|ctype|errno|fcntl|fenv|float|inttypes|limits|locale|math|pthread|setjmp|signal"
    r"|std[a-z]+|strings?|time|ucontext|unistd|wchar|wctype|sys/[\w/]+)\.h"
)
INCLUDE = re.compile(r'\s*#\s*include\s*(?P<opener>["<])(?P<header>[^">]+)')
SOURCE_SUFFIXES = {".c", ".h", ".def"}


def folder_of(name: str) -> str:
    return HOMES.get(name, name.split("/")[0])


def may_include(folder: str, other: str) -> bool:
    return folder == other or any(may_include(lower, other) for lower in BUILT_ON[folder])


def objection(folder: str, header: str, quoted: bool) -> Optional[str]:
    """Why a file in `folder` may not include `header`, or None if it may."""
    other = folder_of(header)
    if other in ("llvm", "llvm-c"):
        return None if folder == "codegen" else "only codegen/ may include LLVM"
    if ".." in header.split("/") or (quoted and other not in BUILT_ON):
        return 'write the path from the root, as in "base/arena.h"'
    if other in BUILT_ON:
        return None if may_include(folder, other) else f"{folder}/ may not include {other}/"
    if folder == "runtime" and not LIBC_HEADER.fullmatch(header):
        return "runtime/ may include only libc"
    return None


def sources() -> list[Path]:
    paths = [path for folder in BUILT_ON for path in (ROOT / folder).rglob("*")]
    return [ROOT / "lang.l", ROOT / "lang.y"] + sorted(p for p in paths if p.suffix in SOURCE_SUFFIXES)


def violations(path: Path) -> Iterator[str]:
    name = path.relative_to(ROOT).as_posix()
    for number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), start=1):
        if match := INCLUDE.match(line):
            if reason := objection(folder_of(name), match["header"], match["opener"] == '"'):
                yield f"{name}:{number}: {match['header']}: {reason}"


def main() -> int:
    found = [violation for path in sources() for violation in violations(path)]
    for violation in found:
        print(violation, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
