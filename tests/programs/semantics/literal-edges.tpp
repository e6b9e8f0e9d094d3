inteiro principal()
  escreva(-2147483648)
  escreva(1 - 2147483648)
  escreva(1e39)
  escreva(1e309)
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-NUM-RANGE 3
ERR-SEM-NUM-RANGE 5
--- stderr
p.tpp:3:15: erro: `2147483648` não cabe em um `inteiro`, que vai de -2147483648 a 2147483647 [ERR-SEM-NUM-RANGE]
    3 |   escreva(1 - 2147483648)
      |               ^~~~~~~~~~
  nota: com `.0` no final, o número é um `flutuante`, que vai mais longe
p.tpp:5:11: erro: `1e309` não cabe em um `flutuante` de 64 bits, que vai até cerca de 1.79e308 [ERR-SEM-NUM-RANGE]
    5 |   escreva(1e309)
      |           ^~~~~
--- stderr-en
p.tpp:3:15: error: `2147483648` does not fit an `inteiro`, which goes from -2147483648 to 2147483647 [ERR-SEM-NUM-RANGE]
    3 |   escreva(1 - 2147483648)
      |               ^~~~~~~~~~
  note: with `.0` at its end, the number is a `flutuante`, which goes further
p.tpp:5:11: error: `1e309` does not fit a `flutuante` of 64 bits, which goes up to about 1.79e308 [ERR-SEM-NUM-RANGE]
    5 |   escreva(1e309)
      |           ^~~~~
*}
