{* Blurs a picture with two short loops over each point's neighbours. *}

inteiro resto(inteiro: a, inteiro: b)
  retorna(a - a / b * b)
fim

inteiro principal()
  inteiro: n, rounds, round, i, j, a, b, sum
  leia(n)
  leia(rounds)
  inteiro: P[n][n]
  i := 0
  repita
    j := 0
    repita
      P[i][j] := resto(i * j, 256)
      j := j + 1
    até j >= n
    i := i + 1
  até i >= n
  round := 0
  repita
    i := 0
    repita
      j := 0
      repita
        sum := 0
        a := -1
        repita
          b := -1
          repita
            se i + a >= 0 && i + a < n && j + b >= 0 && j + b < n então
              sum := sum + P[i + a][j + b]
            fim
            b := b + 1
          até b >= 2
          a := a + 1
        até a >= 2
        P[i][j] := sum / 9
        j := j + 1
      até j >= n
      i := i + 1
    até i >= n
    round := round + 1
  até round >= rounds
  escreva(P[n / 2][n / 2])
  retorna(0)
fim
