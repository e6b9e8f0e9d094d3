"""The scripts and the cases that docs/professor.md gives to teachers."""

import os
import re

from test_grade import PRODUCT, RIGHT


def block_with(box, text):
    guide = (box.root / "docs/professor.md").read_text(encoding="utf-8")
    return next(block for block in re.findall(r"(?ms)^```\w*\n(.*?)^```", guide) if text in block)


def run_recipe(box, text):
    box.write("recipe", block_with(box, text)).chmod(0o755)
    return box.run("./recipe", env={"PATH": f"{box.tppc_path.parent}:{os.environ['PATH']}"})


def test_vpl_run(box):
    box.write("vpl_environment.sh", "export VPL_SUBFILE0='minha soma.tpp'\n")
    box.write("minha soma.tpp", RIGHT)
    assert run_recipe(box, "vpl_execution").status == 0
    assert box.run("./vpl_execution", stdin="3 4").out == "7\n"


def test_ci_job(box):
    box.write("exercicios/soma/vpl_evaluate.cases", block_with(box, "grade reduction"))
    box.write("soma.tpp", RIGHT)
    assert run_recipe(box, "exercicios/*/").status == 0
    box.write("soma.tpp", PRODUCT)
    result = run_recipe(box, "exercicios/*/")
    assert result.status == 1 and result.out.endswith("nota: 25\n")
