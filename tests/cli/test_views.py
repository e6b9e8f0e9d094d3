"""The text of `tppc tokens`, `tree`, `symbols` and `cfg`."""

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


def test_typed_tree_shows_types_and_conversions(box):
    result = box.tppc("tree", "-", "--typed", stdin="principal()\n  escreva((1) + 2.5)\nfim\n")
    assert result.out == """\
programa
└─ função principal
   └─ corpo
      └─ escreva
         └─ + : flutuante
            ├─ conversão : flutuante
            │  └─ 1 : inteiro
            └─ 2.5 : flutuante
"""


def test_types_and_flow_need_a_correct_program(box):
    for command in ["tree", "--typed"], ["cfg"]:
        result = box.tppc(*command, "-", stdin=EVERY_NODE)
        assert (result.status, result.out) == (1, "") and "ERR-SEM" in result.err


def test_parse_tree_is_the_same_wherever_the_lines_end(box):
    for source in "f()\n  leia(x)\nfim\n", "{ 1.0 } f() leia(x) fim":
        assert box.tppc("tree", "-", "--concrete", stdin=source).out == """\
programa
└─ lista_declaracoes
   └─ declaracao
      └─ declaracao_funcao
         └─ cabecalho
            ├─ ID f
            ├─ ABRE_PARENTESE (
            ├─ vazio
            ├─ FECHA_PARENTESE )
            ├─ corpo
            │  ├─ corpo
            │  │  └─ vazio
            │  └─ acao
            │     └─ leia
            │        ├─ LEIA leia
            │        ├─ ABRE_PARENTESE (
            │        ├─ var
            │        │  └─ ID x
            │        └─ FECHA_PARENTESE )
            └─ FIM fim
"""


def test_steps_interleave_shifts_and_reductions(box):
    assert box.tppc("tree", "-", "--steps", "--lang=en", stdin="inteiro: a\n").out == """\
1:1     shift    INTEIRO
1:1     reduce   tipo → INTEIRO
1:8     shift    DOIS_PONTOS
1:10    shift    ID a
1:10    reduce   var → ID
1:10    reduce   lista_variaveis → var
1:1     reduce   declaracao_variaveis → tipo DOIS_PONTOS lista_variaveis
1:1     reduce   declaracao → declaracao_variaveis
1:11    shift    NL
1:1     reduce   lista_declaracoes → declaracao NL
1:1     reduce   programa → lista_declaracoes
2:1     accept   EOF
"""


def test_symbols_line_up_despite_semantic_errors(box):
    result = box.tppc("symbols", "-", stdin="flutuante: média[4]\nf(inteiro: n)\n  média[n] := 1.0\nfim\n")
    assert (result.status, result.out) == (1, """\
nome   categoria  tipo       dimensões  escopo    posição  escrito  lido
média  variável   flutuante  [4]        (global)  1:12     sim      não
f      função     vazio      -          (global)  2:1      -        não
n      parâmetro  inteiro    -          f         2:12     sim      sim
""")


def test_no_symbols_after_a_syntax_error(box):
    result = box.tppc("symbols", "-", stdin="inteiro a\n")
    assert (result.status, result.out) == (1, "")


def test_cfg_skips_empty_blocks_and_marks_dead_ones(box):
    source = "f()\nfim\ninteiro principal()\n  repita\n    f()\n  até 0\n  retorna(1)\nfim\n"
    assert box.tppc("cfg", "-", stdin=source).out == """\
f()
  entrada
        → saída
  saída

inteiro principal()
  entrada
        → B1
  B1
      5 │ f()
      6 │ até 0
        → B1 (falso)
  B2 (inalcançável)
      7 │ retorna(1)
        → saída
  saída (inalcançável)
"""
