{* neither { nor } counts here *}
inteiro principal()
  inteiro: a
  a := 1
  + 2
  escreva(a)
  retorna(0)
fim

{* teste
--- stdout
1
*}
