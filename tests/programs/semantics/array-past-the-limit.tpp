inteiro principal()
  inteiro: M[10001][10000]
  leia(M[0][0])
  escreva(M[0][0])
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ARRAY-SIZE 2
--- stderr
p.tpp:2:12: erro: `M[10001][10000]` passa do limite de 100000000 elementos por arranjo [ERR-SEM-ARRAY-SIZE]
    2 |   inteiro: M[10001][10000]
      |            ^~~~~~~~~~~~~~~
--- stderr-en
p.tpp:2:12: error: `M[10001][10000]` is past the limit of 100000000 elements for one array [ERR-SEM-ARRAY-SIZE]
    2 |   inteiro: M[10001][10000]
      |            ^~~~~~~~~~~~~~~
*}
