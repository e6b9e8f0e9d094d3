(inteiro, flutuante) dois()
  retorna(1, 2)
fim
inteiro principal()
  inteiro: a, b
  flutuante: x
  a, b := dois()
  x := a := 1
  a := dois()
  retorna(a + b < x)
fim

{* teste
--- keys
WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-RET-VAL 7
WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-VAR 8
ERR-SEM-ATR-DIFF-NUM-TARGETS-VALUES 9
--- stderr
p.tpp:7:11: aviso: o resultado de `dois()` é convertido de `flutuante` para `inteiro` ao ser guardado em `b` [WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-RET-VAL]
    7 |   a, b := dois()
      |           ^~~~~~
  nota: a parte fracionária se perde: 2.9 vira 2
p.tpp:8:8: aviso: o valor de `a` é convertido de `inteiro` para `flutuante` ao ser guardado em `x` [WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-VAR]
    8 |   x := a := 1
      |        ^
p.tpp:9:3: erro: a atribuição tem 1 destino e 2 valores; é preciso um valor para cada destino [ERR-SEM-ATR-DIFF-NUM-TARGETS-VALUES]
    9 |   a := dois()
      |   ^~~~~~~~~~~
  nota: `dois` foi definida aqui
    1 | (inteiro, flutuante) dois()
      | ^~~~~~~~~~~~~~~~~~~~~~~~~~~
--- stderr-en
p.tpp:7:11: warning: the result of `dois()` is converted from `flutuante` to `inteiro` to be stored in `b` [WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-RET-VAL]
    7 |   a, b := dois()
      |           ^~~~~~
  note: the fraction is lost: 2.9 becomes 2
p.tpp:8:8: warning: the value of `a` is converted from `inteiro` to `flutuante` to be stored in `x` [WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-VAR]
    8 |   x := a := 1
      |        ^
p.tpp:9:3: error: the assignment has 1 target and 2 values; it needs one value for each target [ERR-SEM-ATR-DIFF-NUM-TARGETS-VALUES]
    9 |   a := dois()
      |   ^~~~~~~~~~~
  note: `dois` is defined here
    1 | (inteiro, flutuante) dois()
      | ^~~~~~~~~~~~~~~~~~~~~~~~~~~
*}
