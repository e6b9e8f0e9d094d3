{ Together the arrays are far more than the stack allows, but only a few are alive at a time. }
inteiro soma(inteiro: n, inteiro: tamanho)
  inteiro: i, fixo[1000000]
  repita
    inteiro: v[tamanho]
    v[i] := v[i] + 1
    fixo[i] := v[i]
    i := i + 1
  até i = 2
  se n = 0 então retorna(fixo[1]) fim
  retorna(soma(n - 1, tamanho) + soma(n - 1, tamanho))
fim
inteiro principal()
  escreva(soma(7, 10000000))
  retorna(0)
fim

{* teste
--- stdout
128
*}
