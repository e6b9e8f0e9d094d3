inteiro principal()
  inteiro: v[10]
  v[5 * 2] := 1
  leia(v[0])
  escreva(v[0])
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ARRAY-INDEX-OUT-OF-RANGE 3
--- stderr
p.tpp:3:5: erro: o índice 10 está fora de `v`, que vai de 0 a 9 [ERR-SEM-ARRAY-INDEX-OUT-OF-RANGE]
    3 |   v[5 * 2] := 1
      |     ^~~~~
  nota: o tamanho declarado é 10; como os índices começam em 0, o último é 9
    2 |   inteiro: v[10]
      |            ^
--- stderr-en
p.tpp:3:5: error: index 10 is outside `v`, which goes from 0 to 9 [ERR-SEM-ARRAY-INDEX-OUT-OF-RANGE]
    3 |   v[5 * 2] := 1
      |     ^~~~~
  note: the declared size is 10; since indices start at 0, the last is 9
    2 |   inteiro: v[10]
      |            ^
*}
