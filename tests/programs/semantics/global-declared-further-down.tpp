inteiro principal()
  escreva(g)
  retorna(0)
fim
inteiro: g := 1
g := g + 1

{* teste
--- keys
ERR-SEM-VAR-NOT-DECL 2
--- stderr
p.tpp:2:11: erro: a variável `g` não foi declarada [ERR-SEM-VAR-NOT-DECL]
    2 |   escreva(g)
      |           ^
  nota: `g` só existe a partir daqui; mova a declaração para antes do uso
    5 | inteiro: g := 1
      |          ^
--- stderr-en
p.tpp:2:11: error: the variable `g` has not been declared [ERR-SEM-VAR-NOT-DECL]
    2 |   escreva(g)
      |           ^
  note: `g` exists only from here on; move the declaration above the use
    5 | inteiro: g := 1
      |          ^
*}
