inteiro principal()
  inteiro: a, b := 0, 0
  a + b := 1
  escreva(a + b)
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ATR-INVALID-TARGET 3
*}
