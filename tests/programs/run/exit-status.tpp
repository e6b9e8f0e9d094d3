inteiro principal()
  retorna(258)
  escreva(1)
fim

{* teste
--- stdout
--- status 2
*}
