{* The mistake: it writes before it recurses, so the digits come out backwards. *}
escreva_binário(inteiro: n)
  escreva(n - n / 2 * 2)
  se n > 1 então
    escreva_binário(n / 2)
  fim
fim

inteiro principal()
  inteiro: n
  leia(n)
  escreva_binário(n)
  retorna(0)
fim
