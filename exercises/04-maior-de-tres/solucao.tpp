{* O primeiro número é o maior até que apareça outro que o supere. *}
inteiro principal()
  inteiro: a, b, c
  leia(a)
  leia(b)
  leia(c)
  inteiro: maior := a
  se b > maior então
    maior := b
  fim
  se c > maior então
    maior := c
  fim
  escreva(maior)
  retorna(0)
fim
