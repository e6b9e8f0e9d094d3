inteiro principal()
  escreva(2147483648)
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-NUM-RANGE 2
--- stderr
p.tpp:2:11: erro: `2147483648` não cabe em um `inteiro`, que vai de -2147483648 a 2147483647 [ERR-SEM-NUM-RANGE]
    2 |   escreva(2147483648)
      |           ^~~~~~~~~~
  nota: com `.0` no final, o número é um `flutuante`, que vai mais longe
--- stderr-en
p.tpp:2:11: error: `2147483648` does not fit an `inteiro`, which goes from -2147483648 to 2147483647 [ERR-SEM-NUM-RANGE]
    2 |   escreva(2147483648)
      |           ^~~~~~~~~~
  note: with `.0` at its end, the number is a `flutuante`, which goes further
*}
