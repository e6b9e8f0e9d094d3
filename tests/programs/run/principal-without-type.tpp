principal()
  escreva(1)
fim

{* teste
--- stdout
1
*}
