muda(inteiro: n)
  n := 2
fim
inteiro principal()
  inteiro: n := 1
  muda(n)
  escreva(n)
  retorna(0)
fim

{* teste
--- stdout
1
*}
