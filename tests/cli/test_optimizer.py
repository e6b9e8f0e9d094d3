"""That our optimizations happen at all. That they change no behaviour is for the other tests."""

import os

from runner.outcome import ROOT

SUMS = ROOT / "tests/bench/programs/sums.tpp"


def ir_of(box, program, level):
    return box.tppc(program, "--emit=llvm", level, "-o", "-").out


def test_a_checked_sum_is_vectorized(box):
    ir = ir_of(box, SUMS, "-O2")
    assert "@tpp_magnitude" in ir and "@llvm.vector.reduce.add" in ir
    assert "sadd.with.overflow" in ir, "the checked copy is gone"


def test_level_0_is_the_plain_translation(box):
    ir = ir_of(box, SUMS, "-O0")
    assert "repita.corpo" in ir and "repita.segura" not in ir


def test_optimized_ir_runs_by_itself(box):
    box.write("p.ll", ir_of(box, SUMS, "-O2"))
    assert box.run(os.environ.get("LLVM_CLANG", "clang"), "-w", "p.ll", "-o", "p").status == 0
    assert box.run("./p", stdin="100 1").out == "4950\n"
