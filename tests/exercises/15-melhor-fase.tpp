{* The mistake: the best starts at 0, which a losing team never reaches. *}
inteiro máximo(inteiro: a, inteiro: b)
  se a > b então
    retorna(a)
  fim
  retorna(b)
fim

inteiro principal()
  inteiro: n, saldo
  leia(n)
  inteiro: atual, melhor := 0, 0
  repita
    leia(saldo)
    atual := máximo(saldo, atual + saldo)
    melhor := máximo(melhor, atual)
    n := n - 1
  até n = 0
  escreva(melhor)
  retorna(0)
fim
