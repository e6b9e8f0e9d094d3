inteiro principal()
  inteiro: a, b
  a, b := g()
  (a, b), a := 1, 2, 3
  retorna(a + b)
fim

{* teste
--- keys
ERR-SEM-CALL-FUNC-NOT-DECL 3
ERR-SEM-TUPLE-NOT-ALLOWED 4
--- stderr
p.tpp:3:11: erro: a função `g` não foi definida [ERR-SEM-CALL-FUNC-NOT-DECL]
    3 |   a, b := g()
      |           ^
  nota: defina-a antes da função que a chama, de `g(…)` até `fim`
p.tpp:4:3: erro: a tupla `(a, b)` não cabe aqui: ela só pode ser um lado completo de `:=`, como em `(a, b) := (1, 2)` [ERR-SEM-TUPLE-NOT-ALLOWED]
    4 |   (a, b), a := 1, 2, 3
      |   ^~~~~~
--- stderr-en
p.tpp:3:11: error: the function `g` has not been defined [ERR-SEM-CALL-FUNC-NOT-DECL]
    3 |   a, b := g()
      |           ^
  note: define it above the function that calls it, from `g(…)` to `fim`
p.tpp:4:3: error: the tuple `(a, b)` cannot stand here: it can only be a whole side of `:=`, as in `(a, b) := (1, 2)` [ERR-SEM-TUPLE-NOT-ALLOWED]
    4 |   (a, b), a := 1, 2, 3
      |   ^~~~~~
*}
