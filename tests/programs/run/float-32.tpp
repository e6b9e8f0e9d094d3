inteiro principal()
  flutuante: a
  leia(a)
  escreva(a)
  escreva(16777217.0)
  retorna(0)
fim

{* teste
--- flags --float=32
--- stdin
123.45
--- stdout
123.449997
16777216.000000
*}
