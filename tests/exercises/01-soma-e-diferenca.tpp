{* The mistake: it subtracts in the wrong order. *}
inteiro principal()
  inteiro: a, b
  leia(a)
  leia(b)
  escreva(a + b)
  escreva(b - a)
  retorna(0)
fim
