inteiro principal()
  escreva(a + 1)
  escreva(g(2))
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-VAR-NOT-DECL 2
ERR-SEM-CALL-FUNC-NOT-DECL 3
*}
