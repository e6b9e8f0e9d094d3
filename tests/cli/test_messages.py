"""Every message about a program is shown in full, in both languages, by some test's expectation."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def assert_snapshots_show(file, prefix):
    programs = (ROOT / "tests/programs").glob("*/*.tpp")
    snapshots = "".join(path.read_text(encoding="utf-8") for path in programs)
    table = (ROOT / file).read_text(encoding="utf-8")
    table = re.sub(r'"\s*\n\s*"', "", table)
    entries = re.findall(rf'\(({prefix}\w+),[^"]*"(.*?)",\s*"(.*?)"\)', table)
    assert len(entries) == table.count(f"({prefix}")
    missing = [
        f"{name}: {text}"
        for name, *texts in entries
        for text in texts
        if not re.search(".+".join(map(re.escape, filter(None, re.split(r"%\d", text)))), snapshots)
    ]
    assert not missing, "no snapshot shows\n" + "\n".join(missing)


def test_semantic_messages(box):
    assert_snapshots_show("semantic/messages.def", "SEM_")


def test_syntax_errors(box):
    assert_snapshots_show("tools/advice/recovery/messages.def", "SYN_")
