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
*}
