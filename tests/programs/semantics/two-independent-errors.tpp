inteiro principal()
  escreva(a + 1)
  escreva(g(2))
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-VAR-NOT-DECL 2
ERR-SEM-CALL-FUNC-NOT-DECL 3
--- stderr
p.tpp:2:11: erro: a variável `a` não foi declarada [ERR-SEM-VAR-NOT-DECL]
    2 |   escreva(a + 1)
      |           ^
  nota: declare-a antes de usá-la, com `inteiro: a` ou `flutuante: a`
p.tpp:3:11: erro: a função `g` não foi definida [ERR-SEM-CALL-FUNC-NOT-DECL]
    3 |   escreva(g(2))
      |           ^
  nota: defina-a antes da função que a chama, de `g(…)` até `fim`
--- stderr-en
p.tpp:2:11: error: the variable `a` has not been declared [ERR-SEM-VAR-NOT-DECL]
    2 |   escreva(a + 1)
      |           ^
  note: declare it before using it, with `inteiro: a` or `flutuante: a`
p.tpp:3:11: error: the function `g` has not been defined [ERR-SEM-CALL-FUNC-NOT-DECL]
    3 |   escreva(g(2))
      |           ^
  note: define it above the function that calls it, from `g(…)` to `fim`
*}
