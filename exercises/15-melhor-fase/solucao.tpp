{* A melhor fase que termina em um jogo ou é só ele, ou continua a que terminava no anterior. *}
inteiro máximo(inteiro: a, inteiro: b)
  se a > b então
    retorna(a)
  fim
  retorna(b)
fim

inteiro principal()
  inteiro: n, saldo
  leia(n)
  {* Nenhum jogo tem saldo abaixo de -10, e a melhor fase também não. *}
  inteiro: atual, melhor := 0, -10
  repita
    leia(saldo)
    atual := máximo(saldo, atual + saldo)
    melhor := máximo(melhor, atual)
    n := n - 1
  até n = 0
  escreva(melhor)
  retorna(0)
fim
