inteiro principal()
  inteiro: x
  x := {1} + 2
  leia(x)
  escreva(x)
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ARRAY-INIT-IN-EXP 3
--- stderr
p.tpp:3:8: erro: a lista `{1}` não cabe aqui: ela só pode ser um valor de `:=`, como em `v := {1, 2}` [ERR-SEM-ARRAY-INIT-IN-EXP]
    3 |   x := {1} + 2
      |        ^~~
--- stderr-en
p.tpp:3:8: error: the list `{1}` cannot stand here: it can only be a value of `:=`, as in `v := {1, 2}` [ERR-SEM-ARRAY-INIT-IN-EXP]
    3 |   x := {1} + 2
      |        ^~~
*}
