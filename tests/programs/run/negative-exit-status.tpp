inteiro principal()
  retorna(-1)
fim

{* teste
--- stdout
--- status 255
*}
