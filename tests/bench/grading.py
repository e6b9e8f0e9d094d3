"""How long `tppc grade` takes over a class, and how that grows with the class."""

import os
import random
import zipfile
from pathlib import Path

from timing import Command, print_row, race

CASES = 10
SMALL_CLASS = 20
LARGE_CLASS = 200
JOBS = 2
LIST = ["bolha", "insercao", "ordena", "rapida", "selecao"]

# Sorts its input. The name of the counter makes each submission a different file.
PROGRAM = """\
inteiro principal()
  inteiro: n, {i}, j
  leia(n)
  inteiro: v[n]
  {i} := 0
  repita
    leia(v[{i}])
    j := {i}
    repita
      se j > 0 && v[j] < v[j - 1] então
        v[j], v[j - 1] := v[j - 1], v[j]
      fim
      j := j - 1
    até j <= 0
    {i} := {i} + 1
  até {i} = n
  {i} := 0
  repita
    escreva(v[{i}])
    {i} := {i} + 1
  até {i} = n
  retorna(0)
fim
"""


def write_exercise(folder: Path) -> Path:
    folder.mkdir(parents=True)
    for case in range(1, CASES + 1):
        numbers = random.Random(case).sample(range(100000), 20 * case)
        (folder / f"{case}.in").write_text(" ".join(map(str, [len(numbers), *numbers])))
        (folder / f"{case}.out").write_text("\n".join(map(str, sorted(numbers))))
    return folder


def write_class(folder: Path, size: int) -> Path:
    for number in range(size):
        student = folder / f"Aluno_{number}_assignsubmission_file"
        student.mkdir(parents=True)
        (student / "ordena.tpp").write_text(PROGRAM.format(i=f"i{number}"), encoding="utf-8")
    return folder


def write_download(path: Path, size: int) -> Path:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(size):
            for name in LIST:
                archive.writestr(f"Aluno_{number}_assignsubmission_file/{name}.tpp",
                                 PROGRAM.format(i=f"{name}{number}"))
    return path


def write_worksheet(path: Path, size: int) -> Path:
    rows = "".join(f"Participant {number},Aluno,,10.00,\n" for number in range(size))
    path.write_text(f"Identifier,Full name,Grade,Maximum grade,Feedback comments\n{rows}")
    return path


def measure(tppc: Path, clang: str, folder: Path, rounds: int) -> None:
    exercises = [write_exercise(folder / "list" / name) for name in LIST]

    def grade_exercise(size: int) -> Command:
        return [tppc, "grade", exercises[0], write_class(folder / str(size), size), f"--jobs={JOBS}"]

    def grade_list(size: int) -> Command:
        return [tppc, "grade", folder / "list", write_download(folder / f"{size}.zip", size),
                "--worksheet", write_worksheet(folder / f"{size}.csv", size), "-o", folder / "filled.csv",
                f"--jobs={JOBS}"]

    print_row(f"Grading, with {JOBS} jobs on {os.cpu_count()} cores", "seconds", "growth")
    for grade, what in [(grade_exercise, f"submissions of {CASES} cases"),
                        (grade_list, f"students, {len(LIST)} exercises, from a zip to a worksheet")]:
        # Each run is already the sum of hundreds of processes, so few rounds are enough.
        small, large = race([grade(SMALL_CLASS), grade(LARGE_CLASS)], min(rounds, 2))
        print_row(f"{SMALL_CLASS} {what}", f"{small.seconds:.2f}")
        print_row(f"{LARGE_CLASS} {what}", f"{large.seconds:.2f}", f"{large.seconds / small.seconds:.1f}")
