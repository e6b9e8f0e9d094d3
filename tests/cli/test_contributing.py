"""The exercise in CONTRIBUTING.md quotes the source, and must follow it when it changes."""

import re

from runner.outcome import ROOT


def edits():
    """Each edit, as its file, the text that it finds there, and the text that it leaves."""
    guide = (ROOT / "CONTRIBUTING.md").read_text(encoding="utf-8")
    for section in guide.split("\n### ")[1:]:
        path = re.search(r"`(.*)`", section)[1]
        for diff in re.findall(r"```diff\n(.*?)```", section, re.S):
            lines = diff.splitlines(keepends=True)
            yield path, *("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")


def test_every_edit_finds_its_place(box):
    found = list(edits())
    assert len(found) >= 9
    for path, old, _ in found:
        assert (ROOT / path).read_text(encoding="utf-8").count(old) == 1, f"{path} lacks {old}"
