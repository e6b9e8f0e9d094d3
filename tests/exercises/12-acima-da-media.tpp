{* The mistake: a mark equal to the mean counts. *}
inteiro principal()
  inteiro: n
  leia(n)
  inteiro: notas[n]
  inteiro: soma, i := 0, 0
  repita
    leia(notas[i])
    soma := soma + notas[i]
    i := i + 1
  até i = n

  flutuante: média := 1.0 * soma / n
  inteiro: acima := 0
  i := 0
  repita
    se notas[i] >= média então
      escreva(notas[i])
      acima := acima + 1
    fim
    i := i + 1
  até i = n
  escreva(acima)
  retorna(0)
fim
