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
*}
