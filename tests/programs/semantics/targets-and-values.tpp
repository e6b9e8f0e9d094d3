inteiro principal()
  inteiro: a, b := 0, 0
  a, b := 1, 2, 3
  escreva(a + b)
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ATR-DIFF-NUM-TARGETS-VALUES 3
--- stderr
p.tpp:3:3: erro: a atribuição tem 2 destinos e 3 valores; é preciso um valor para cada destino [ERR-SEM-ATR-DIFF-NUM-TARGETS-VALUES]
    3 |   a, b := 1, 2, 3
      |   ^~~~~~~~~~~~~~~
--- stderr-en
p.tpp:3:3: error: the assignment has 2 targets and 3 values; it needs one value for each target [ERR-SEM-ATR-DIFF-NUM-TARGETS-VALUES]
    3 |   a, b := 1, 2, 3
      |   ^~~~~~~~~~~~~~~
*}
