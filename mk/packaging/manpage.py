"""Makes the manual page from what `tppc --help` and `tppc COMMAND --help` print.

A help text is paragraphs. In each, lines at the margin are prose, and indented lines are either
options, in two columns, or a display to keep as it is. Only the sections that no help has are here.
"""

import itertools
import re
import subprocess
from pathlib import Path
from typing import NamedTuple


class Wording(NamedTuple):
    headings: tuple[str, str, str]
    summary: str
    ending: str


WORDINGS = {
    "en": Wording(("NAME", "SYNOPSIS", "DESCRIPTION"), "compiler for the TPP language", r"""
.SH ENVIRONMENT
.TP
.B TPPC_LANG
\fBen\fP for messages in English, unless \fB\-\-lang\fP is given
.TP
.B TPPC_CC
the program that links, in place of \fBclang\fP
.TP
.B NO_COLOR
if not empty, \fB\-\-color=auto\fP gives no colour
.SH EXIT STATUS
0 when done; 1 if the program was rejected; 2 after wrong use, or if a file or tool is missing;
3 after a bug in tppc.
\fBrun\fP exits as the program does, which is with 70 after a fault.
.SH FILES
The folder \fIshare/tppc\fP, under \fI/usr\fP or the prefix that tppc was installed in, has the
documentation in \fIdocs\fP, programs in \fIexamples\fP and exercises in \fIexercises\fP.
.SH SEE ALSO
.BR clang (1),
.BR dot (1)
"""),
    "pt": Wording(("NOME", "SINOPSE", "DESCRIÇÃO"), "compilador da linguagem TPP", r"""
.SH AMBIENTE
.TP
.B TPPC_LANG
\fBen\fP para mensagens em inglês, se não houver \fB\-\-lang\fP
.TP
.B TPPC_CC
o programa que faz a ligação, no lugar do \fBclang\fP
.TP
.B NO_COLOR
se não estiver vazia, \fB\-\-color=auto\fP não usa cores
.SH CÓDIGO DE SAÍDA
0 se deu certo; 1 se o programa foi rejeitado; 2 se o uso foi incorreto, ou se falta um arquivo ou uma
ferramenta; 3 se houve um defeito no tppc.
\fBrun\fP termina com o código do programa, que é 70 depois de um erro de execução.
.SH ARQUIVOS
A pasta \fIshare/tppc\fP, em \fI/usr\fP ou no prefixo em que o tppc foi instalado, tem a
documentação em \fIdocs\fP, programas em \fIexamples\fP e exercícios em \fIexercises\fP.
Comece por \fIdocs/guia.md\fP.
.SH VEJA TAMBÉM
.BR clang (1),
.BR dot (1)
"""),
}

# Roff would print typographic forms of these, which a shell does not accept when they are pasted.
ESCAPES = str.maketrans({"\\": r"\e", "-": r"\-", "'": r"\(aq", '"': r"\(dq", "~": r"\(ti", "^": r"\(ha"})


def escape(text: str) -> str:
    """Text for roff, with `code` in bold. A line that began with a dot would be a request."""
    return re.sub(r"^\.", r"\\&.", re.sub(r"`([^`]*)`", r"\\fB\1\\fP", text.translate(ESCAPES)))


def columns(row: str) -> list[str]:
    return re.split(r" {2,}", row.strip(), maxsplit=1)


def indented(rows: list[str]) -> list[str]:
    if all(len(columns(row)) == 2 for row in rows):
        return [f".TP\n.B {escape(term)}\n{escape(meaning)}" for term, meaning in map(columns, rows)]
    return [".RS 2", ".nf", *(escape(row[2:]) for row in rows), ".fi", ".RE"]


def paragraph(text: str) -> list[str]:
    lines = []
    for is_indented, group in itertools.groupby(text.splitlines(), lambda line: line.startswith("  ")):
        lines += indented(list(group)) if is_indented else [".PP", *map(escape, group)]
    return lines


def section(text: str) -> list[str]:
    """A paragraph whose first line, such as "Commands:", is its heading."""
    heading, *rows = text.splitlines()
    return [f".SH {escape(heading.rstrip(':').upper())}", *indented(rows)]


def synopsis(usage: str) -> str:
    return f".B {escape(usage.split(': ', 1)[1])}"


def ask(tppc: Path, *arguments: str) -> list[str]:
    """The paragraphs that tppc prints, with a long option and its meaning on one line like the rest."""
    text = subprocess.check_output([tppc.resolve(), *arguments], encoding="utf-8")
    return re.sub(r"\n {20,}", "  ", text).strip().split("\n\n")


def manual(tppc: Path, language: str) -> str:
    wording = WORDINGS[language]
    name, synopsis_heading, description = wording.headings
    purpose, usage, default, commands, shared, *closing = ask(tppc, "--help", f"--lang={language}")
    version = ask(tppc, "--version")[0].split()[1]

    lines = [r'.\" -*- coding: utf-8 -*-', f'.TH TPPC 1 "" "tppc {version}" tppc', ".nh", ".ad l",
             f".SH {name}", rf"tppc \- {wording.summary}", f".SH {synopsis_heading}", synopsis(usage),
             f".SH {description}"]
    for text in purpose, default, *closing:
        lines += paragraph(text)
    lines += section(commands) + section(shared)
    for row in commands.splitlines()[1:]:
        command = columns(row)[0]
        usage, *details = ask(tppc, command, "--help", f"--lang={language}")
        lines += [f".SH tppc {command}", synopsis(usage)]
        lines += [line for text in details if text != shared for line in paragraph(text)]
    return "\n".join(lines) + wording.ending
