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
*}
