{* The mistake: when the first two tie, neither is greater than both others. *}
inteiro principal()
  inteiro: a, b, c
  leia(a)
  leia(b)
  leia(c)
  inteiro: maior := c
  se b > a && b > c então
    maior := b
  fim
  se a > b && a > c então
    maior := a
  fim
  escreva(maior)
  retorna(0)
fim
