{* starred *}
inteiro principal()
  inteiro: a
  a := 1
  + 2
  escreva(a) { plain }
  retorna(0)
fim

{* teste
--- stdout
3
*}
