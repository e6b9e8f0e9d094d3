{* The edit distance of two sequences, in a table of run-time size. *}

inteiro resto(inteiro: a, inteiro: b)
  retorna(a - a / b * b)
fim

inteiro least(inteiro: a, inteiro: b)
  se a < b então
    retorna(a)
  fim
  retorna(b)
fim

inteiro principal()
  inteiro: n, rounds, round, i, j, cost
  leia(n)
  leia(rounds)
  inteiro: a[n], b[n], D[n + 1][n + 1]
  i := 0
  repita
    a[i] := resto(i * i, 7)
    b[i] := resto(i * 5, 7)
    D[i + 1][0] := i + 1
    D[0][i + 1] := i + 1
    i := i + 1
  até i = n
  round := 0
  repita
    a[round] := 0
    i := 1
    repita
      j := 1
      repita
        cost := 1
        se a[i - 1] = b[j - 1] então
          cost := 0
        fim
        D[i][j] := least(least(D[i - 1][j] + 1, D[i][j - 1] + 1), D[i - 1][j - 1] + cost)
        j := j + 1
      até j = n + 1
      i := i + 1
    até i = n + 1
    round := round + 1
  até round = rounds
  escreva(D[n][n])
  retorna(0)
fim
