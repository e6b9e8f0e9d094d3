"""How fast the compiler answers, against clang on the same program in C."""

from pathlib import Path

from programs import GROUPS, PROGRAMS
from shapes import SHAPES, largest
from timing import Command, print_row, race

SMALL = PROGRAMS / "small.tpp"

# Twenty lines each. Every function calls the one before it.
TPP_FUNCTION = """\
inteiro f{this}(inteiro: v[], inteiro: n)
  inteiro: i, soma, maior
  i := 0
  soma := {this}
  maior := v[0]
  repita
    se v[i] > maior então
      maior := v[i]
    senão
      soma := soma + v[i] * 2
    fim
    i := i + 1
  até i >= n
  se soma > 100 && maior <> 0 então
    soma := soma / maior
  fim
  escreva(soma)
  retorna(soma + f{before}(v, n))
fim

"""
C_FUNCTION = """\
static int f{this}(int v[], int n) {{
  int i, soma, maior;
  i = 0;
  soma = {this};
  maior = v[0];
  do {{
    if (v[i] > maior) {{
      maior = v[i];
    }} else {{
      soma = soma + v[i] * 2;
    }}
    i = i + 1;
  }} while (i < n);
  if (soma > 100 && maior != 0) {{
    soma = soma / maior;
  }}
  printf("%d\\n", soma);
  return soma + f{before}(v, n);
}}

"""


def write_large(folder: Path, lines: int) -> Path:
    """Writes a program of this many lines, with its twin beside it."""
    last = lines // TPP_FUNCTION.count("\n")

    def functions(template: str) -> str:
        return "".join(template.format(this=i, before=i - 1) for i in range(1, last + 1))

    path = folder / f"large-{lines}.tpp"
    path.write_text(
        "inteiro f0(inteiro: v[], inteiro: n)\n  retorna(v[n - 1])\nfim\n"
        + functions(TPP_FUNCTION)
        + f"principal()\n  inteiro: v[3]\n  escreva(f{last}(v, 3))\nfim\n",
        encoding="utf-8",
    )
    path.with_suffix(".c").write_text(
        "#include <stdio.h>\nstatic int f0(int v[], int n) { return v[n - 1]; }\n"
        + functions(C_FUNCTION)
        + f'int main(void) {{ int v[3] = {{0}}; printf("%d\\n", f{last}(v, 3)); }}\n'
    )
    return path


def compare(name: str, ours: Command, base: Command, rounds: int) -> None:
    first, second = race([ours, base], rounds)
    cells = f"{second.seconds * 1000:.0f}", f"{first.seconds / second.seconds:.2f}"
    print_row(f"  {name}", *cells, f"{first.megabytes:.0f}")


def compare_programs(tppc: Path, clang: str, out: Path, rounds: int) -> None:
    """Prints the least and the greatest ratio among the programs whose run is timed."""
    ratios = []
    for name in (name for group in GROUPS.values() for name in group):
        ours, twin = race([[tppc, PROGRAMS / f"{name}.tpp", "--emit=obj", "-o", out],
                           [clang, "-O2", "-w", PROGRAMS / f"{name}.c", "-o", out]], rounds)
        ratios.append((ours.seconds / twin.seconds, name))
    for ratio, name in min(ratios), max(ratios):
        print_row(f"  object of {name} ÷ clang -O2", "", f"{ratio:.2f}")


def compare_shapes(tppc: Path, clang_build: Command, folder: Path) -> None:
    source = folder / "shape.tpp"
    for name, write in SHAPES.items():
        source.write_text(largest(write), encoding="utf-8")
        ours: Command = [tppc, source, "-w", "-o", folder / "out"]
        compare(f"50 KB of {name} ÷ clang -O2", ours, clang_build, 2)


def measure(tppc: Path, clang: str, folder: Path, rounds: int) -> None:
    print_row("Compile time", "divisor, ms", "ratio", "tppc, MB")
    out, twin = folder / "out", SMALL.with_suffix(".c")
    clang_build: Command = [clang, "-O2", twin, "-o", out]
    compare("run, 20 lines ÷ clang -O2", [tppc, "run", SMALL], clang_build, 3 * rounds)
    compare("build, 20 lines ÷ clang -O2", [tppc, SMALL, "-o", out], clang_build, 3 * rounds)
    compare(
        "check, 20 lines ÷ clang -fsyntax-only",
        [tppc, "check", SMALL],
        [clang, "-fsyntax-only", twin],
        3 * rounds,
    )
    compare_programs(tppc, clang, out, rounds)
    compare_shapes(tppc, clang_build, folder)
    medium, large = write_large(folder, 10_000), write_large(folder, 100_000)
    compare(
        "check, 100,000 lines ÷ clang -fsyntax-only",
        [tppc, "check", large],
        [clang, "-fsyntax-only", large.with_suffix(".c")],
        rounds,
    )
    compare(
        "build -O0, 100,000 lines ÷ the same at 10,000",
        [tppc, "-O0", large, "-o", out],
        [tppc, "-O0", medium, "-o", out],
        min(rounds, 3),
    )
