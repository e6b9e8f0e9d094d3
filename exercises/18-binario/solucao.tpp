{* Os dígitos de n são os de n / 2, seguidos do resto: a chamada vem antes do escreva. *}
escreva_binário(inteiro: n)
  se n > 1 então
    escreva_binário(n / 2)
  fim
  escreva(n - n / 2 * 2)
fim

inteiro principal()
  inteiro: n
  leia(n)
  escreva_binário(n)
  retorna(0)
fim
