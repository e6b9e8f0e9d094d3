"""Options that every command shares, exit statuses and the form of a diagnostic."""

import re

COMMANDS = ("build", "run", "check", "fix", "tokens", "tree")
ESCAPE = "\x1b["


def program(*statements):
    body = "".join(f"  {statement}\n" for statement in statements)
    return f"inteiro principal()\n{body}  retorna(0)\nfim\n"


CLEAN = program("escreva(42)")
WARNED = program("inteiro: sobra")
REJECTED = program("escreva(z)")
FAULTY = program("inteiro: n", "leia(n)")


def check(box, source, *options, env=None):
    box.write("x.tpp", source)
    return box.tppc("check", "x.tpp", *options, env=env)


def test_version(box):
    result = box.tppc("--version")
    assert result.status == 0
    assert re.match(r"tppc .*\d+\.\d+", result.out)


def test_help_lists_the_commands(box):
    result = box.tppc("--help")
    assert (result.status, result.err) == (0, "")
    assert all(command in result.out for command in COMMANDS)


def test_help_of_each_command_has_an_example(box):
    for command in COMMANDS:
        result = box.tppc(command, "--help")
        assert (result.status, result.err) == (0, ""), command
        assert f"tppc {command}" in result.out
        assert re.search(r"tppc .*\.tpp", result.out), command


def test_the_meanings_of_options_start_in_one_column(box):
    text = box.tppc("tree", "--help").out
    starts = [match.end() - match.start() for match in re.finditer(r"^(  -.*?| +)  +(?=\S)", text, re.M)]
    assert len(starts) == text.count("\n  -") > 0
    assert len(set(starts)) == 1


def test_no_file_is_wrong_use(box):
    assert box.tppc().status == 2
    for command in COMMANDS:
        result = box.tppc(command)
        assert result.status == 2 and result.err, command


def test_wrong_option_is_named(box):
    box.write("x.tpp", CLEAN)
    for option in ("--unheard-of", "--std=2.0", "--float=16", "--lang=xx", "--color=blue", "--emit=pdf"):
        result = box.tppc("build", "x.tpp", option)
        assert result.status == 2, option
        assert option.split("=")[0] in result.err
    assert not (box.path / "x").exists()


def test_options_before_or_after_the_file(box):
    box.write("x.tpp", program("escreva(16777217.0)"))
    assert box.tppc("run", "--float=32", "x.tpp").out == "16777216.000000\n"
    assert box.tppc("run", "x.tpp", "--float=32").out == "16777216.000000\n"
    assert box.tppc("run", "x.tpp", "--float=64").out == "16777217.000000\n"


def test_rejected_program_has_status_1(box):
    box.write("x.tpp", REJECTED)
    for command in ("build", "run", "check"):
        result = box.tppc(command, "x.tpp")
        assert (result.status, result.out) == (1, ""), command
        assert "[ERR-SEM-VAR-NOT-DECL]" in result.err


def test_check_goes_through_every_file(box):
    for name, source in (("a.tpp", REJECTED), ("b.tpp", WARNED), ("c.tpp", CLEAN)):
        box.write(name, source)
    result = box.tppc("check", "a.tpp", "b.tpp", "c.tpp")
    assert result.status == 1
    assert re.findall(r"^(\w\.tpp):\d", result.err, re.MULTILINE) == ["a.tpp", "b.tpp"]


def test_syntax_only_skips_the_semantic_checks(box):
    result = check(box, REJECTED, "--syntax-only")
    assert (result.status, result.err) == (0, "")


def test_dash_reads_standard_input(box):
    assert box.tppc("run", "-", stdin=CLEAN).out == "42\n"
    assert box.tppc("check", "-", stdin=REJECTED).status == 1


def test_diagnostic_quotes_and_underlines_the_source(box):
    first, *rest = check(box, program("inteiro: é := 1", "escreva(é + z)")).err.splitlines()
    assert re.fullmatch(r"x\.tpp:3:15: erro: .+ \[ERR-SEM-VAR-NOT-DECL\]", first)
    assert all(line.startswith(" ") for line in rest)
    assert rest[1].index("^") == rest[0].index("é + z") + len("é + ")


def test_warning_does_not_reject(box):
    result = check(box, WARNED)
    assert result.status == 0
    assert re.match(r"x\.tpp:2:12: aviso: .+ \[WAR-SEM-VAR-DECL-NOT-USED\]", result.err)


def test_w_silences_only_warnings(box):
    result = check(box, WARNED, "-w")
    assert (result.status, result.err) == (0, "")
    assert "[ERR-SEM-VAR-NOT-DECL]" in check(box, REJECTED, "-w").err


def test_werror_rejects_a_warning(box):
    assert check(box, CLEAN, "-Werror").status == 0
    box.write("x.tpp", WARNED)
    result = box.tppc("x.tpp", "-Werror")
    assert result.status == 1
    assert "WAR-SEM-VAR-DECL-NOT-USED" in result.err
    assert not (box.path / "x").exists()


def test_language_from_option_or_environment(box):
    english = {"TPPC_LANG": "en"}
    assert ": erro: " in check(box, REJECTED).err
    assert ": error: " in check(box, REJECTED, "--lang=en").err
    assert ": warning: " in check(box, WARNED, env=english).err
    assert ": erro: " in check(box, REJECTED, "--lang=pt", env=english).err


def test_fault_speaks_the_language_it_was_compiled_in(box):
    box.write("x.tpp", FAULTY)
    for language, severity in (("pt", "erro de execução"), ("en", "runtime error")):
        assert box.tppc("x.tpp", f"--lang={language}", "--color=always").status == 0
        result = box.run(str(box.path / "x"))
        assert result.status == 70
        assert re.match(rf"x\.tpp:3:\d+: {severity}: .+ \[ERR-RUN-INPUT\]", result.err)
        assert ESCAPE not in result.err


def test_fault_shows_its_values_and_source_line(box):
    for statement, stdin, values in (("escreva(notas[n])", "-17", ("notas", "-17", "25")),
                                     ("escreva(n * 13)", "479001600", ("479001600", "13")),
                                     ("inteiro: v[n]", "-44", ("-44",))):
        box.write("x.tpp", program("inteiro: n, notas[25]", "leia(n)", statement))
        first, rest = box.tppc("run", "-w", "x.tpp", stdin=stdin).err.split("\n", 1)
        assert statement in rest
        message = first + rest.replace(statement, "")
        assert all(value in message for value in values), message


def test_fault_names_the_word_or_function(box):
    caller = program("escreva(gira(0))")
    for source, name in ((FAULTY, "doze"),
                         ("inteiro gira(inteiro: n)\n  retorna(gira(n))\nfim\n" + caller, "gira"),
                         ("inteiro gira(inteiro: n)\n  se n então retorna(n) fim\nfim\n" + caller, "gira")):
        box.write("x.tpp", source)
        result = box.tppc("run", "-w", "x.tpp", stdin="doze")
        assert result.status == 70
        assert name in result.err.splitlines()[0]


def test_color(box):
    assert ESCAPE in check(box, REJECTED, "--color=always").err
    assert ESCAPE not in check(box, REJECTED, "--color=never").err
    assert ESCAPE not in check(box, REJECTED, "--color=auto").err
    assert ESCAPE not in check(box, REJECTED).err


def test_std_overrides_the_detected_version(box):
    one_line = program("escreva(1) escreva(2)")
    assert check(box, one_line).status == 0
    assert check(box, one_line, "--std=1.1").status == 1


def test_syntax_errors_that_no_version_forgives(box):
    for source in ("",
                   program("inteiro: a, b", "a := 2b"),
                   program("escreva(- -1)"),
                   program("inteiro: a", "escreva(a := 1)"),
                   "{* 1.1 *}\n" + program("escreva(1) escreva(2)"),
                   "{* 1.1 *}\ninteiro: a, b\na := b := 0\n" + CLEAN):
        result = check(box, source)
        assert result.status == 1 and "[ERR-SYN-" in result.err, source


def test_pedantic_gives_the_spelling_of_a_keyword(box):
    result = check(box, program("se 1 entao escreva(1) fim"), "--pedantic")
    assert result.status == 1
    assert "então" in result.err
