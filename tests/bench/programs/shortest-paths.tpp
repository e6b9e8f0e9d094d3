{* Floyd and Warshall's method, which stores under a condition. *}

inteiro resto(inteiro: a, inteiro: b)
  retorna(a - a / b * b)
fim

inteiro principal()
  inteiro: n, i, j, k, total
  leia(n)
  inteiro: D[n][n]
  i := 0
  repita
    j := 0
    repita
      D[i][j] := resto(i * 31 + j * 17 + i * j, 997) + 1
      j := j + 1
    até j >= n
    D[i][i] := 0
    i := i + 1
  até i >= n
  k := 0
  repita
    i := 0
    repita
      j := 0
      repita
        se D[i][k] + D[k][j] < D[i][j] então
          D[i][j] := D[i][k] + D[k][j]
        fim
        j := j + 1
      até j >= n
      i := i + 1
    até i >= n
    k := k + 1
  até k >= n
  total := 0
  i := 0
  repita
    total := total + D[0][i]
    i := i + 1
  até i >= n
  escreva(total)
  retorna(0)
fim
