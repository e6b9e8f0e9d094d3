"""Files of just under 50 KB, each in a shape over which an optimizer can take very long."""

from itertools import count
from typing import Callable

MOST_BYTES = 50_000
START = "principal()\ninteiro:n,i,s\nflutuante:x\nleia(n)\ninteiro:v[n],M[n][n]\nleia(v[0])\ns:=n\n"
END = "escreva(s+v[n/2]+M[0][n/2]+x)\nfim\n"
LOOP = "i:=0\nrepita\nv[i]:=v[i]+s\ni:=i+1\naté i>=n\n"


def each(text: str, times: int) -> str:
    """Repeats `text`, with 1, 2, 3... for its `#`, and one less for its `@`."""
    return "".join(text.replace("#", str(k + 1)).replace("@", str(k)) for k in range(times))


def program(body: str, before: str = "") -> str:
    return before + START + body + END


def function(name: str, body: str) -> str:
    return f"inteiro {name}(inteiro:v[],inteiro:n)\ninteiro:i,s\n{body}retorna(s)\nfim\n"


def in_pieces(times: int, statement: Callable[[int], str]) -> str:
    """Statements of at most 900 parts each, which the limit on the tree's depth allows."""
    return statement(900) * (times // 900) + statement(times % 900)


# Each writes a program that has its thing the given number of times.
SHAPES: dict[str, Callable[[int], str]] = {
    "counted loops": lambda k: program(LOOP * k),
    "counted loops in a loop": lambda k: program(f"repita\n{LOOP * k}s:=s-1\naté s<0\n"),
    "nested loops": lambda k: program(
        in_pieces(k, lambda d: "repita\n" * d + "i:=i+1\n" + "v[i]:=s\naté i>n\n" * d)),
    "an initializer of variables": lambda k: program("v:={" + "n," * k + "s}\n"),
    "an initializer of elements": lambda k: program("v:={" + "v[s]," * k + "s}\n"),
    "an initializer of rows": lambda k: program("M:={" + "{n,s}," * k + "s}\n"),
    "initializers": lambda k: program("v:={n,s,n,s,n,s,n,s,i}\n" * k),
    "arrays of run-time size": lambda k: program(each("inteiro:a#[n]\ns:=a#[s]\n", k)),
    "`se`s in a row": lambda k: program(each("se s>#então s:=s-v[#]fim\n", k)),
    "nested `se`s": lambda k: program(
        in_pieces(k, lambda d: each("se v[#]>s então\n", d) + "s:=s+1\n" + "fim\n" * d)),
    "chains of &&": lambda k: program(in_pieces(k, lambda d: "s:=n" + each("&&v[#]", d) + "\n")),
    "chains of +": lambda k: program(in_pieces(k, lambda d: "s:=s" + "+n" * d + "\n")),
    "chains of /": lambda k: program(in_pieces(k, lambda d: "s:=s" + "/n" * d + "\n")),
    "chains of / in a recursion": lambda k: program("s:=f(v,s)\n", function(
        "f", "se n<1 então s:=f(v,1) fim\n" + in_pieces(k, lambda d: "s:=s" + "/n" * d + "\n"))),
    "chains of `flutuante`": lambda k: program(in_pieces(k, lambda d: "x:=x" + "*x+n" * d + "\n")),
    "nested indices": lambda k: program(
        in_pieces(k, lambda d: "s:=" + "v[" * d + "s" + "]" * d + "\n")),
    "input and output": lambda k: program("leia(s)\nescreva(s)\n" * k),
    "globals": lambda k: program(each("g#:=g@+s\n", k), "inteiro:g0" + each(",g#", k) + "\n"),
    "functions with a loop": lambda k: program(
        each("s:=f#(v,s)\n", k), each(function("f#", "s:=#\n" + LOOP), k)),
    "calls of one function": lambda k: program("s:=f(v,s)\n" * k, function("f", "s:=n\n" + LOOP)),
    "functions that call twice": lambda k: program(
        f"s:=f{k}(v,s)\n", function("f0", "s:=v[n]\n") + each(function("f#", "s:=f@(v,f@(v,n))\n"), k)),
    "recursive functions": lambda k: program(
        each("s:=f#(v,s)\n", k), each(function("f#", "se n>1 então s:=f#(v,n-1)+v[n] fim\n"), k)),
}


def largest(write: Callable[[int], str]) -> str:
    """The longest program of a shape that is under the size."""
    beyond = next(2**power for power in count() if len(write(2**power).encode()) >= MOST_BYTES)
    times, step = 0, beyond // 2
    while step:
        if len(write(times + step).encode()) < MOST_BYTES:
            times += step
        step //= 2
    return write(times)
