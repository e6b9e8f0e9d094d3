{* Cada leia consome um número da entrada; cada escreva produz uma linha. *}
inteiro principal()
  inteiro: a, b
  leia(a)
  leia(b)
  escreva(a + b)
  escreva(a - b)
  retorna(0)
fim
