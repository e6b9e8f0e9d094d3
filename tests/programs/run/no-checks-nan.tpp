inteiro principal()
  flutuante: zero
  leia(zero)
  escreva(zero / zero)
  escreva(-(zero / zero))
  retorna(0)
fim

{* teste
--- flags --no-checks
--- stdin
0
--- stdout
nan
nan
*}
