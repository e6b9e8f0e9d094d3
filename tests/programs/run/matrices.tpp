dobra(inteiro: m[][], inteiro: i, inteiro: j)
  m[i][j] := 2 * m[i][j]
fim
inteiro soma(inteiro: v[], inteiro: n)
  se n = 0 então retorna(0) fim
  retorna(v[n - 1] + soma(v, n - 1))
fim
inteiro principal()
  inteiro: n
  leia(n)
  inteiro: M[n][n + 1], C[2][3][4]
  M[1] := {1, 2, 3}
  C[1][2][3] := 8
  dobra(M, 1, 2)
  escreva(soma(M[1], n + 1))
  escreva(soma(C[1][2], 4))
  retorna(0)
fim

{* teste
--- stdin
3
--- stdout
9
8
*}
