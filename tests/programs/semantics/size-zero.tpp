usa(inteiro: w[])
fim
inteiro principal()
  inteiro: v[0]
  usa(v)
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ARRAY-INDEX-OUT-OF-RANGE 4
--- stderr
p.tpp:4:14: erro: o tamanho de `v` deve ser pelo menos 1, mas é 0 [ERR-SEM-ARRAY-INDEX-OUT-OF-RANGE]
    4 |   inteiro: v[0]
      |              ^
--- stderr-en
p.tpp:4:14: error: the size of `v` must be at least 1, but it is 0 [ERR-SEM-ARRAY-INDEX-OUT-OF-RANGE]
    4 |   inteiro: v[0]
      |              ^
*}
