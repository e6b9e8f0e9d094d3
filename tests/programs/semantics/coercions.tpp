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
*}
