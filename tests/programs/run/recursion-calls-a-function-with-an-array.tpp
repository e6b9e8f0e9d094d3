{* The array must not move into the frames of `par` and `ímpar` when they are optimized. *}
inteiro marca(inteiro: n)
  inteiro: v[2000]
  v[n / 100] := 1
  retorna(v[n / 101])
fim

inteiro par(inteiro: n)
  se n = 0 então retorna(0) fim
  retorna(marca(n) + ímpar(n - 1) + ímpar(0))
fim

inteiro ímpar(inteiro: n)
  se n = 0 então retorna(0) fim
  retorna(par(n - 1))
fim

principal()
  escreva(par(100000) >= 0)
fim

{* teste
--- stdout
1
*}
