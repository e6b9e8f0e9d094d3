"""--format and -o, pictures through Graphviz, and the limits of each format."""

import json
from xml.etree import ElementTree

from terminal import on_terminal

PROGRAM = "inteiro principal()\n  retorna(0)\nfim\n"
DRAWN = [["tree"], ["tree", "--typed"], ["tree", "--concrete"], ["cfg"]]


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


def statements(count):
    return "principal()\n  inteiro: a\n" + "  leia(a)\n" * count + "fim\n"


def test_dot_draws_every_example_without_complaint(box):
    graphs = [box.tppc(*command, example, "--format=dot").out
              for example in sorted(box.root.glob("examples/*.tpp")) for command in DRAWN]
    result = box.run("dot", "-Tsvg", stdin="".join(graphs))
    assert graphs and (result.status, result.out.count("<svg ")) == (0, len(graphs))
    assert [line for line in result.err.splitlines() if "Fontconfig" not in line] == []


def test_the_extension_implies_the_format(box):
    starts = {"x.json": "{", "x.dot": "digraph", "x.svg": "<?xml", "x.PNG": "\udc89PNG", "x.pdf": "%PDF",
              "x.png.txt": "programa", "png": "programa"}
    for name, start in starts.items():
        assert box.tppc("tree", "-", "-o", name, stdin=PROGRAM).status == 0
        assert box.read(name).startswith(start)


def test_format_wins_over_the_extension(box):
    box.tppc("cfg", "-", "--format=dot", "-o", "x.png", stdin=PROGRAM)
    assert box.read("x.png").startswith("digraph")


def test_wrong_use_writes_nothing(box):
    for *command, complaint in (["symbols", "-o", "x.png", "`png`"], ["tokens", "--format=dot", "`dot`"],
                                ["tree", "--steps", "--format=svg", "`svg`"],
                                ["tokens", "-k", "-o", "x.json", "`-k`"],
                                ["tree", "--typed", "--concrete", "`--typed` ou `--concrete`"]):
        result = box.tppc(*command, "-", stdin=PROGRAM)
        assert (result.status, result.out, box.files()) == (2, "", []) and complaint in result.err


def test_only_pictures_need_graphviz(box):
    result = box.tppc("cfg", "-", "-o", "x.png", stdin=PROGRAM, env={"PATH": box.path})
    assert (result.status, box.files()) == (2, []) and "`graphviz`" in result.err
    assert box.tppc("cfg", "-", "-o", "x.dot", stdin=PROGRAM, env={"PATH": box.path}).status == 0


def test_a_failure_of_graphviz_keeps_the_old_picture(box):
    box.write("dot", "#!/bin/sh\necho half\necho no fonts >&2\nexit 1\n").chmod(0o755)
    box.write("x.svg", "old")
    result = box.tppc("tree", "-", "-o", "x.svg", stdin=PROGRAM, env={"PATH": box.path})
    assert (result.status, box.read("x.svg")) == (2, "old") and "no fonts" in result.err


def test_no_picture_on_a_terminal(box):
    box.write("p.tpp", PROGRAM)
    assert "a saída é binária" in on_terminal(box, "tree", "p.tpp", "--format=png")


def test_signs_comments_and_file_names_stay_text(box):
    name = 'a"b<i>.tpp'
    box.write(name, 'principal()\n  inteiro: ç, v[1]\n'
                    '  escreva(ç <> 1 {* </script> a"b \\N *} && ç < 2)\nfim\n')
    line = "escreva(ç <> 1 && ç < 2)"
    assert line in texts(box.tppc("cfg", name, "--format=svg").out)
    tree = box.tppc("tree", name, "--concrete", "--format=svg")
    assert {"<>", "&&", "<", "]", "ç"} <= set(texts(tree.out))
    graph = json.loads(box.tppc("cfg", name, "--format=json").out)["functions"][0]
    assert graph["blocks"][1]["statements"][1]["text"] == line


def test_a_picture_cuts_a_long_name(box):
    result = box.tppc("tree", "-", "--format=svg", stdin=f"inteiro: {'é' * 20000}\n")
    assert "é" * 72 + "…" in texts(result.out)


def test_a_parse_tree_of_100000_statements(box):
    box.write("p.tpp", statements(100_000))
    assert box.tppc("tree", "p.tpp", "--concrete", "-o", "/dev/null", "--format=dot").status == 0
    for name, limit in ("x.txt", "64 MiB"), ("x.json", "500000"), ("x.png", "20000"):
        result = box.tppc("tree", "p.tpp", "--concrete", "-o", name)
        assert (result.status, box.files()) == (2, ["p.tpp"]) and limit in result.err


def test_the_json_of_a_deep_tree_is_flat(box):
    result = box.tppc("tree", "-", "--concrete", "--format=json", stdin=statements(2500))
    nodes = json.loads(result.out)["nodes"]
    assert sum(node["label"] == "corpo" for node in nodes) == 2502
