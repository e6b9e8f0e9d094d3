desce(inteiro: n)
  inteiro: fixo[2], livre[n + 1]
  fixo[1], livre[n] := fixo[1] + n, 10 * n
  se n > 0 então
    desce(n - 1)
    escreva(fixo[1] + livre[n])
  fim
fim
inteiro principal()
  desce(3)
  retorna(0)
fim

{* teste
--- stdout
11
22
33
*}
