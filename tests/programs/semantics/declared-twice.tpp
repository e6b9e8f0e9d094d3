inteiro: g := 1
g := g + 1
inteiro principal()
  inteiro: a
  flutuante: a
  inteiro: g := 2
  escreva(g)
  retorna(0)
fim

{* teste
--- keys
WAR-SEM-VAR-DECL-PREV 5
*}
