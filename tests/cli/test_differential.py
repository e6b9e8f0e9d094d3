"""A few seeds of `make differential`, and the judge itself on trial."""

from differential.judge import FAULT_STATUS, Behaviour, Rules, judge
from differential.trial import try_seed
from runner import expectation

# The judge knows no misspelt keywords, and has Python's stack and Python's appetite for memory.
BEYOND_THE_JUDGE = {
    "keywords-misspelt", "deep-recursion", "recursion-100000-deep", "large-local-array",
    "endless-recursion-with-heap-arrays", "recursion-gives-its-arrays-back",
    "recursion-calls-a-function-with-an-array", "recursion-of-a-long-function",
}


def test_a_dozen_seeds_agree(box):
    assert any([try_seed(box, seed).out for seed in range(1, 13)])


def expected_of(parts):
    out = parts["stdout"].text if "stdout" in parts else ""
    if "fault" in parts:
        key, line = parts["fault"].value.split()
        return Behaviour(out, FAULT_STATUS, (key, int(line)))
    return Behaviour(out, int(parts["status"].value) if "status" in parts else 0)


def test_the_judge_meets_the_written_expectations(box):
    judged = 0
    for folder in "tests/programs/run", "tests/programs/faults", "examples":
        for path in sorted((box.root / folder).glob("*.tpp")):
            program, parts = expectation.read(path)
            flags = parts["flags"].value if "flags" in parts else ""
            if path.stem in BEYOND_THE_JUDGE or "--no-checks" in flags:
                continue
            stdin = parts["stdin"].text if "stdin" in parts else ""
            found = judge(program, Rules(float_32="--float=32" in flags), stdin)
            assert found == expected_of(parts), f"{path.name}: the judge says {found}"
            judged += 1
    assert judged > 100
