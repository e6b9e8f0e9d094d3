inteiro principal()
  flutuante: x
  leia(x)
  escreva(x * 2)
  retorna(0)
fim

{* teste
--- flags --no-checks --float=32
--- stdin
0.25
--- stdout
0.500000
*}
