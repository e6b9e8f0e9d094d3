"""The box that each test is given: a new, empty folder, and commands that run inside it.

    def test_check_writes_nothing(box):
        box.write("p.tpp", "inteiro principal()\\n  retorna(0)\\nfim\\n")
        assert box.tppc("check", "p.tpp").status == 0
        assert box.files() == ["p.tpp"]

Text is UTF-8. Other bytes survive as surrogates: `text.encode("utf-8", "surrogateescape")`.
Tests share one process, so they must not change its directory or its environment.
"""

import contextlib
import os
import shlex
import signal
import subprocess
import tempfile
import textwrap
from pathlib import Path
from typing import NamedTuple

from .outcome import ROOT, Failure, shorten

TIMEOUT_SECONDS = 60

# A sanitizer's own status is 1, which would pass for "the program was rejected".
SANITIZER_STATUS = 99


def encode(data):
    return data if isinstance(data, bytes) else data.encode("utf-8", "surrogateescape")


def decode(data):
    return data.decode("utf-8", "surrogateescape")


class Result(NamedTuple):
    """What a command did. A status of -N means that signal N ended it."""

    argv: list
    status: int
    out: str
    err: str

    @property
    def command(self):
        program = Path(self.argv[0])
        return shlex.join([program.name, *self.argv[1:]] if program.is_absolute() else self.argv)

    def __str__(self):
        lines = [f"$ {shorten(self.command)}", f"status {self.status}"]
        for title, text in ("stdout:", self.out), ("stderr:", self.err):
            if text:
                lines += [title, textwrap.indent(shorten(text).rstrip("\n"), "  ")]
        return "\n".join(lines)


def environment(changes):
    """Ours, without the user's preferences, and with `changes`, in which None removes a name."""
    env = {**os.environ, "TPPC_LANG": None, "NO_COLOR": None}
    for name in "ASAN_OPTIONS", "UBSAN_OPTIONS":
        env[name] = f"exitcode={SANITIZER_STATUS}:{os.environ.get(name, '')}"
    env.update(changes or {})
    return {name: str(value) for name, value in env.items() if value is not None}


class Box:
    """`path` is the folder, `tppc_path` the compiler, `root` the project, `last` the last Result."""

    def __init__(self, tppc_path):
        self._folder = tempfile.TemporaryDirectory(prefix="tppc-test-")
        self.path = Path(self._folder.name).resolve()
        self.tppc_path = tppc_path
        self.root = ROOT
        self.last = None

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._folder.cleanup()

    def write(self, name, content):
        """Saves text or bytes, making the folders on the way, and returns the file's path."""
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(encode(content))
        return path

    def read(self, name):
        """The text of a file, with its line ends as they are."""
        return decode((self.path / name).read_bytes())

    def files(self):
        """The sorted names of all that is in the box, at any depth, except folders."""
        paths = (path for path in self.path.rglob("*") if not path.is_dir())
        return sorted(path.relative_to(self.path).as_posix() for path in paths)

    def tppc(self, *arguments, **options):
        """Runs the compiler under test, with the options of `run`."""
        return self.run(self.tppc_path, *arguments, **options)

    def run(self, *argv, stdin="", env=None, cwd=".", timeout=TIMEOUT_SECONDS):
        """Runs a command in the box and returns its Result. `env` adds to the environment."""
        argv = [str(argument) for argument in argv]
        with subprocess.Popen(argv, cwd=self.path / cwd, env=environment(env), start_new_session=True,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              stderr=subprocess.PIPE) as process:
            try:
                out, err = process.communicate(encode(stdin), timeout)
            except subprocess.TimeoutExpired as expired:
                # The whole group, so that a linker or a compiled program does not stay behind.
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                partial = Result(argv, process.wait(), decode(expired.stdout or b""),
                                 decode(expired.stderr or b""))
                raise Failure(f"still running after {timeout} s\n{partial}") from None
        self.last = Result(argv, process.returncode, decode(out), decode(err))
        return self.last
