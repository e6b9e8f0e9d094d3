"""Every semantic message is shown in full, in both languages, by some program's expectation."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def test_every_message_is_in_a_snapshot(box):
    programs = (ROOT / "tests/programs/semantics").glob("*.tpp")
    snapshots = "".join(path.read_text(encoding="utf-8") for path in programs)
    table = (ROOT / "base/messages/semantic.def").read_text(encoding="utf-8")
    table = re.sub(r'"\s*\n\s*"', "", table)
    entries = re.findall(r'\((SEM_\w+),[^"]*"(.*?)",\s*"(.*?)"\)', table)
    assert len(entries) == table.count("(SEM_")
    for name, *texts in entries:
        for text in texts:
            pattern = ".+".join(re.escape(part) for part in re.split(r"%\d", text) if part)
            assert re.search(pattern, snapshots), f"no snapshot shows {name}: {text}"
