principal()
  inteiro: v[2.5]
  v[0] := 1
  escreva(v[0])
fim

{* teste
--- keys
ERR-SEM-ARRAY-INDEX-NOT-INT 2
--- stderr
p.tpp:2:14: erro: o tamanho de `v` deve ser `inteiro`, mas `2.5` é `flutuante` [ERR-SEM-ARRAY-INDEX-NOT-INT]
    2 |   inteiro: v[2.5]
      |              ^~~
--- stderr-en
p.tpp:2:14: error: the size of `v` must be `inteiro`, but `2.5` is `flutuante` [ERR-SEM-ARRAY-INDEX-NOT-INT]
    2 |   inteiro: v[2.5]
      |              ^~~
*}
