inteiro main()
  retorna(3)
fim

{* teste
--- stdout
--- status 3
*}
