"""`tppc tokens` and `tppc tree`."""

EVERY_NODE = """\
inteiro: v[2] := {1, 2}
(inteiro, flutuante) par(inteiro: m[][])
  retorna(m[0][1], -1.50)
fim
principal()
  repita
    a, b := par(z)
    a := b := (1 + 2) * 3
  até !a
  se a então leia(a) senão escreva(b) fim
fim
"""
EVERY_NODE_TREE = """\
programa
├─ declaração inteiro
│  ├─ v[]
│  │  └─ 2
│  └─ :=
│     ├─ v
│     └─ inicializador
│        ├─ 1
│        └─ 2
├─ função par: inteiro, flutuante
│  ├─ parâmetro m: inteiro[][]
│  └─ corpo
│     └─ retorna
│        ├─ m[][]
│        │  ├─ 0
│        │  └─ 1
│        └─ -
│           └─ 1.50
└─ função principal
   └─ corpo
      ├─ repita
      │  ├─ corpo
      │  │  ├─ :=
      │  │  │  ├─ destinos
      │  │  │  │  ├─ a
      │  │  │  │  └─ b
      │  │  │  └─ chamada par
      │  │  │     └─ z
      │  │  └─ :=
      │  │     ├─ a
      │  │     └─ :=
      │  │        ├─ b
      │  │        └─ *
      │  │           ├─ +
      │  │           │  ├─ 1
      │  │           │  └─ 2
      │  │           └─ 3
      │  └─ até
      │     └─ !
      │        └─ a
      └─ se
         ├─ a
         ├─ então
         │  └─ leia
         │     └─ a
         └─ senão
            └─ escreva
               └─ b
"""


def rows(result):
    return [line.split() for line in result.out.splitlines()]


def test_tokens_need_no_syntax_and_skip_comments(box):
    result = box.tppc("tokens", "-", stdin="até {* nada *} é\n:= 1.5\n")
    assert (result.status, result.err) == (0, "")
    assert rows(result) == [["1:1", "ATE", "até"], ["1:16", "ID", "é"], ["2:1", "ATRIBUICAO", ":="],
                            ["2:4", "NUM_PONTO_FLUTUANTE", "1.5"]]


def test_tokens_go_on_after_a_bad_character(box):
    result = box.tppc("tokens", "-", stdin="a $ b\n")
    assert result.status == 1 and "[ERR-LEX-INV-CHAR]" in result.err
    assert [row[2] for row in rows(result)] == ["a", "b"]


def test_tree_shows_every_kind_of_node_despite_semantic_errors(box):
    result = box.tppc("tree", "-", stdin=EVERY_NODE)
    assert (result.status, result.out) == (0, EVERY_NODE_TREE)


def test_tree_in_english_to_a_file(box):
    assert box.tppc("tree", "-", "--lang=en", "-o", "t.txt", stdin="inteiro: a\n").out == ""
    assert box.read("t.txt") == "program\n└─ declaration inteiro\n   └─ a\n"


def test_no_tree_after_a_syntax_error(box):
    result = box.tppc("tree", "-", stdin="principal(\n")
    assert (result.status, result.out) == (1, "")
