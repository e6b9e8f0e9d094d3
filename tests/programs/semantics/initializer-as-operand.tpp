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
*}
