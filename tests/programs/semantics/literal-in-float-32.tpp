inteiro principal()
  escreva(1e39)
  retorna(0)
fim

{* teste
--- flags --float=32
--- keys
ERR-SEM-NUM-RANGE 2
--- stderr
p.tpp:2:11: erro: `1e39` não cabe em um `flutuante` de 32 bits, que vai até cerca de 3.4e38 [ERR-SEM-NUM-RANGE]
    2 |   escreva(1e39)
      |           ^~~~
--- stderr-en
p.tpp:2:11: error: `1e39` does not fit a `flutuante` of 32 bits, which goes up to about 3.4e38 [ERR-SEM-NUM-RANGE]
    2 |   escreva(1e39)
      |           ^~~~
*}
