{* Entre dois inteiros, a divisão descarta a fração: 9 / 5 dá 1, e 9.0 / 5.0 dá 1.8. *}
inteiro principal()
  flutuante: celsius
  leia(celsius)
  escreva(9.0 / 5.0 * celsius + 32.0)
  retorna(0)
fim
