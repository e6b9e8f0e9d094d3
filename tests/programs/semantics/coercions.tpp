flutuante f(flutuante: a, inteiro: b)
  retorna(a + b)
fim
inteiro principal()
  flutuante: x, v[1] := 1.5, {2.5}
  inteiro: i
  i := x
  i := v[0]
  x := 1
  i := f(x, i)
  i := x + 1
  f(i, x)
  retorna(0)
fim

{* teste
--- keys
WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-VAR 7
WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-VAR 8
WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-NUM 9
WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-RET-VAL 10
WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-EXP 11
WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-FUNC-ARG 12
WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-FUNC-ARG 12
--- stderr
p.tpp:7:8: aviso: o valor de `x` é convertido de `flutuante` para `inteiro` ao ser guardado em `i` [WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-VAR]
    7 |   i := x
      |        ^
  nota: a parte fracionária se perde: 2.9 vira 2
p.tpp:8:8: aviso: o valor de `v[0]` é convertido de `flutuante` para `inteiro` ao ser guardado em `i` [WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-VAR]
    8 |   i := v[0]
      |        ^~~~
  nota: a parte fracionária se perde: 2.9 vira 2
p.tpp:9:8: aviso: o número `1` é convertido de `inteiro` para `flutuante` ao ser guardado em `x` [WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-NUM]
    9 |   x := 1
      |        ^
  nota: escreva `1.0` para que o número já seja `flutuante`
  correção:
    9 |   x := 1.0
p.tpp:10:8: aviso: o resultado de `f(x, i)` é convertido de `flutuante` para `inteiro` ao ser guardado em `i` [WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-RET-VAL]
   10 |   i := f(x, i)
      |        ^~~~~~~
  nota: a parte fracionária se perde: 2.9 vira 2
p.tpp:11:8: aviso: a expressão `x + 1` é convertida de `flutuante` para `inteiro` ao ser guardada em `i` [WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-EXP]
   11 |   i := x + 1
      |        ^~~~~
  nota: a parte fracionária se perde: 2.9 vira 2
p.tpp:12:5: aviso: o argumento `i` é convertido de `inteiro` para `flutuante`, o tipo do parâmetro `a` de `f` [WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-FUNC-ARG]
   12 |   f(i, x)
      |     ^
p.tpp:12:8: aviso: o argumento `x` é convertido de `flutuante` para `inteiro`, o tipo do parâmetro `b` de `f` [WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-FUNC-ARG]
   12 |   f(i, x)
      |        ^
  nota: a parte fracionária se perde: 2.9 vira 2
--- stderr-en
p.tpp:7:8: warning: the value of `x` is converted from `flutuante` to `inteiro` to be stored in `i` [WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-VAR]
    7 |   i := x
      |        ^
  note: the fraction is lost: 2.9 becomes 2
p.tpp:8:8: warning: the value of `v[0]` is converted from `flutuante` to `inteiro` to be stored in `i` [WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-VAR]
    8 |   i := v[0]
      |        ^~~~
  note: the fraction is lost: 2.9 becomes 2
p.tpp:9:8: warning: the number `1` is converted from `inteiro` to `flutuante` to be stored in `x` [WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-NUM]
    9 |   x := 1
      |        ^
  note: write `1.0` to make the number a `flutuante` from the start
  fix:
    9 |   x := 1.0
p.tpp:10:8: warning: the result of `f(x, i)` is converted from `flutuante` to `inteiro` to be stored in `i` [WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-RET-VAL]
   10 |   i := f(x, i)
      |        ^~~~~~~
  note: the fraction is lost: 2.9 becomes 2
p.tpp:11:8: warning: the expression `x + 1` is converted from `flutuante` to `inteiro` to be stored in `i` [WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-EXP]
   11 |   i := x + 1
      |        ^~~~~
  note: the fraction is lost: 2.9 becomes 2
p.tpp:12:5: warning: the argument `i` is converted from `inteiro` to `flutuante`, the type of the parameter `a` of `f` [WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-FUNC-ARG]
   12 |   f(i, x)
      |     ^
p.tpp:12:8: warning: the argument `x` is converted from `flutuante` to `inteiro`, the type of the parameter `b` of `f` [WAR-SEM-ATR-DIFF-TYPES-IMP-COERC-OF-FUNC-ARG]
   12 |   f(i, x)
      |        ^
  note: the fraction is lost: 2.9 becomes 2
*}
