inteiro principal()
  escreva((1, 2))
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-TUPLE-NOT-ALLOWED 2
--- stderr
p.tpp:2:11: erro: a tupla `(1, 2)` não cabe aqui: ela só pode ser um lado completo de `:=`, como em `(a, b) := (1, 2)` [ERR-SEM-TUPLE-NOT-ALLOWED]
    2 |   escreva((1, 2))
      |           ^~~~~~
--- stderr-en
p.tpp:2:11: error: the tuple `(1, 2)` cannot stand here: it can only be a whole side of `:=`, as in `(a, b) := (1, 2)` [ERR-SEM-TUPLE-NOT-ALLOWED]
    2 |   escreva((1, 2))
      |           ^~~~~~
*}
