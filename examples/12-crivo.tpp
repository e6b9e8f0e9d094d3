{* Crivo de Eratóstenes: lê n e escreve quantos primos há até n.
   Mostra um vetor cujo tamanho só se conhece durante a execução. *}
inteiro conta_primos(inteiro: n)
  se n < 2 então
    retorna(0)
  fim
  inteiro: riscado[n + 1]  {* todo elemento começa em zero *}
  inteiro: total, i := 0, 2
  repita
    se !riscado[i] então
      total := total + 1
      inteiro: múltiplo := i
      repita
        riscado[múltiplo] := 1
        múltiplo := múltiplo + i
      até múltiplo > n
    fim
    i := i + 1
  até i > n
  retorna(total)
fim

inteiro principal()
  inteiro: n
  leia(n)
  escreva(conta_primos(n))
  retorna(0)
fim
