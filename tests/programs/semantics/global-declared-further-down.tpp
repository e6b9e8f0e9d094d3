inteiro principal()
  escreva(g)
  retorna(0)
fim
inteiro: g := 1
g := g + 1

{* teste
--- keys
ERR-SEM-VAR-NOT-DECL 2
*}
