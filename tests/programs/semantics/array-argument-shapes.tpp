f(inteiro: w[])
fim
inteiro principal()
  inteiro: M[2][2] := {{1}}
  f(M[0])
  f(M)
  f(M[0][0])
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ARRAY-ARG 6
ERR-SEM-ARRAY-ARG 7
--- stderr
p.tpp:6:5: erro: `M` é `inteiro[][]`, mas `f` espera aqui um arranjo `inteiro[]` [ERR-SEM-ARRAY-ARG]
    6 |   f(M)
      |     ^
  nota: um arranjo nunca é convertido: ele precisa ter o tipo e o número de dimensões do parâmetro `w`
    1 | f(inteiro: w[])
      |   ^~~~~~~~~~~~
p.tpp:7:5: erro: `M[0][0]` é `inteiro`, mas `f` espera aqui um arranjo `inteiro[]` [ERR-SEM-ARRAY-ARG]
    7 |   f(M[0][0])
      |     ^~~~~~~
  nota: o parâmetro `w` recebe um arranjo todo, que se passa pelo nome, sem índices
    1 | f(inteiro: w[])
      |   ^~~~~~~~~~~~
--- stderr-en
p.tpp:6:5: error: `M` is `inteiro[][]`, but here `f` takes an array, `inteiro[]` [ERR-SEM-ARRAY-ARG]
    6 |   f(M)
      |     ^
  note: an array is never converted: it must have the type and the number of dimensions of the parameter `w`
    1 | f(inteiro: w[])
      |   ^~~~~~~~~~~~
p.tpp:7:5: error: `M[0][0]` is `inteiro`, but here `f` takes an array, `inteiro[]` [ERR-SEM-ARRAY-ARG]
    7 |   f(M[0][0])
      |     ^~~~~~~
  note: the parameter `w` takes a whole array, which is passed by its name, without indices
    1 | f(inteiro: w[])
      |   ^~~~~~~~~~~~
*}
