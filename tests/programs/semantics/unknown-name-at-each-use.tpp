inteiro principal()
  escreva(x)
  x := 1.5
  inteiro: x := 1
  escreva(x)
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-VAR-NOT-DECL 2
ERR-SEM-VAR-NOT-DECL 3
--- stderr
p.tpp:2:11: erro: a variável `x` não foi declarada [ERR-SEM-VAR-NOT-DECL]
    2 |   escreva(x)
      |           ^
  nota: `x` só existe a partir daqui; mova a declaração para antes do uso
    4 |   inteiro: x := 1
      |            ^
p.tpp:3:3: erro: a variável `x` não foi declarada [ERR-SEM-VAR-NOT-DECL]
    3 |   x := 1.5
      |   ^
  nota: `x` só existe a partir daqui; mova a declaração para antes do uso
    4 |   inteiro: x := 1
      |            ^
--- stderr-en
p.tpp:2:11: error: the variable `x` has not been declared [ERR-SEM-VAR-NOT-DECL]
    2 |   escreva(x)
      |           ^
  note: `x` exists only from here on; move the declaration above the use
    4 |   inteiro: x := 1
      |            ^
p.tpp:3:3: error: the variable `x` has not been declared [ERR-SEM-VAR-NOT-DECL]
    3 |   x := 1.5
      |   ^
  note: `x` exists only from here on; move the declaration above the use
    4 |   inteiro: x := 1
      |            ^
*}
