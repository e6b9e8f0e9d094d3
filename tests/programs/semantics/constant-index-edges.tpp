inteiro principal()
  inteiro: M[2][2 * 3] := {{1}}
  escreva(M[1][11 / 2])
  escreva(M[0][6])
  escreva(M[0 - 1][0])
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ARRAY-INDEX-OUT-OF-RANGE 4
ERR-SEM-ARRAY-INDEX-OUT-OF-RANGE 5
--- stderr
p.tpp:4:16: erro: o índice 6 está fora da 2ª dimensão de `M`, que vai de 0 a 5 [ERR-SEM-ARRAY-INDEX-OUT-OF-RANGE]
    4 |   escreva(M[0][6])
      |                ^
  nota: o tamanho declarado é 6; como os índices começam em 0, o último é 5
    2 |   inteiro: M[2][2 * 3] := {{1}}
      |            ^
p.tpp:5:13: erro: o índice -1 está fora da 1ª dimensão de `M`, que vai de 0 a 1 [ERR-SEM-ARRAY-INDEX-OUT-OF-RANGE]
    5 |   escreva(M[0 - 1][0])
      |             ^~~~~
  nota: o tamanho declarado é 2; como os índices começam em 0, o último é 1
    2 |   inteiro: M[2][2 * 3] := {{1}}
      |            ^
--- stderr-en
p.tpp:4:16: error: index 6 is outside dimension 2 of `M`, which goes from 0 to 5 [ERR-SEM-ARRAY-INDEX-OUT-OF-RANGE]
    4 |   escreva(M[0][6])
      |                ^
  note: the declared size is 6; since indices start at 0, the last is 5
    2 |   inteiro: M[2][2 * 3] := {{1}}
      |            ^
p.tpp:5:13: error: index -1 is outside dimension 1 of `M`, which goes from 0 to 1 [ERR-SEM-ARRAY-INDEX-OUT-OF-RANGE]
    5 |   escreva(M[0 - 1][0])
      |             ^~~~~
  note: the declared size is 2; since indices start at 0, the last is 1
    2 |   inteiro: M[2][2 * 3] := {{1}}
      |            ^
*}
