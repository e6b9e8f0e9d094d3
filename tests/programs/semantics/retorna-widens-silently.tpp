flutuante um()
  retorna(1)
fim
inteiro principal()
  escreva(um() + 1)
  retorna(0)
fim

{* teste
--- keys
*}
