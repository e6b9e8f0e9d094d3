inteiro principal()
  flutuante: x
  leia(x)
  escreva((x * 10.0 - 1.0) * 1e20)
  retorna(0)
fim

{* teste
--- stdin
0.1
--- stdout
0.000000
*}
