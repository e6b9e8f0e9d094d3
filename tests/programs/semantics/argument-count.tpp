f(inteiro: a, inteiro: b)
fim
inteiro principal()
  f(1, 2)
  f(1.5)
  f(1.5, 2.5, 3.5)
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-CALL-FUNC-WITH-FEW-ARGS 5
ERR-SEM-CALL-FUNC-WITH-MANY-ARGS 6
*}
