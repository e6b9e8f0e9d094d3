inteiro principal()
  inteiro: a, b := 0, 0
  a, b := 1, 2, 3
  escreva(a + b)
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ATR-DIFF-NUM-TARGETS-VALUES 3
*}
