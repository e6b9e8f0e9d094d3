"""How long the language server takes to answer an edit with its diagnostics."""

import json
import statistics
import subprocess
import time
from pathlib import Path
from typing import IO

from compiler import write_large
from timing import print_row, race

EDITS_IN_A_ROUND = 30
DOCUMENT = {"uri": "file:///large.tpp"}


def encode(method: str, params: object, **more: object) -> bytes:
    body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def exchange(requests: IO[bytes], answers: IO[bytes], request: bytes) -> tuple[float, bytes]:
    start = time.perf_counter()
    requests.write(request)
    requests.flush()
    length = int(answers.readline().split()[1])
    answers.readline()
    answer = answers.read(length)
    return time.perf_counter() - start, answer


def time_edits(tppc: Path, text: str, is_wrong: bool, edits: int) -> list[float]:
    """The times from sending a change to having read its diagnostics."""
    opening = encode("textDocument/didOpen", {"textDocument": {**DOCUMENT, "text": ""}})
    change = encode("textDocument/didChange", {"textDocument": DOCUMENT, "contentChanges": [{"text": text}]})
    with subprocess.Popen([tppc, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        assert server.stdin and server.stdout
        exchange(server.stdin, server.stdout, encode("initialize", {"capabilities": {}}, id=1))
        exchange(server.stdin, server.stdout, opening)
        runs = [exchange(server.stdin, server.stdout, change) for _ in range(edits)]
    assert all(bool(json.loads(answer)["params"]["diagnostics"]) == is_wrong for _, answer in runs)
    return [seconds for seconds, _ in runs]


def measure(tppc: Path, clang: str, folder: Path, rounds: int) -> None:
    path = write_large(folder, 1000)
    text = path.read_text(encoding="utf-8")
    [base] = race([[clang, "-fsyntax-only", path.with_suffix(".c")]], rounds)
    print_row("An edit, 1,000 lines ÷ clang -fsyntax-only", "divisor, ms", "ratio", "best, ms", "median, ms")
    for name, version in {
        "no mistake": text,
        "a half-typed line": text.replace("soma := 25\n", "soma := (25 + \n"),
        "50 misspelt names": text.replace("escreva(soma)", "escreva(some)"),
    }.items():
        times = time_edits(tppc, version, version != text, EDITS_IN_A_ROUND * rounds)
        print_row(f"  {name}", f"{base.seconds * 1000:.0f}", f"{min(times) / base.seconds:.2f}",
                  f"{min(times) * 1000:.1f}", f"{statistics.median(times) * 1000:.1f}")
