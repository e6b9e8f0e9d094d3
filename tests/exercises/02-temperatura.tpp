{* The mistake: 9 / 5 is an integer division. *}
inteiro principal()
  flutuante: celsius
  leia(celsius)
  escreva(9 / 5 * celsius + 32)
  retorna(0)
fim
