{*** banner ***}
{ plain }
inteiro principal()
  inteiro: i := 4
  escreva(i)
  retorna(0)
fim

{* teste
--- stdout
4
*}
