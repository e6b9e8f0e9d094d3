f(inteiro: w[])
fim
inteiro principal()
  flutuante: v[2]
  f(v)
  leia(v[0])
  escreva(v[0])
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ARRAY-ARG 5
--- stderr
p.tpp:5:5: erro: `v` é `flutuante[]`, mas `f` espera aqui um arranjo `inteiro[]` [ERR-SEM-ARRAY-ARG]
    5 |   f(v)
      |     ^
  nota: um arranjo nunca é convertido: ele precisa ter o tipo e o número de dimensões do parâmetro `w`
    1 | f(inteiro: w[])
      |   ^~~~~~~~~~~~
--- stderr-en
p.tpp:5:5: error: `v` is `flutuante[]`, but here `f` takes an array, `inteiro[]` [ERR-SEM-ARRAY-ARG]
    5 |   f(v)
      |     ^
  note: an array is never converted: it must have the type and the number of dimensions of the parameter `w`
    1 | f(inteiro: w[])
      |   ^~~~~~~~~~~~
*}
