flutuante principal()
  retorna(3.9)
fim

{* teste
--- stdout
--- status 3
*}
