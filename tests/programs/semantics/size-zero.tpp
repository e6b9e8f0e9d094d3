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
*}
