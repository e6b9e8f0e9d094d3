{* Pascal's triangle, modulo a prime. *}

inteiro resto(inteiro: a, inteiro: b)
  retorna(a - a / b * b)
fim

inteiro principal()
  inteiro: n, rounds, round, i, j
  leia(n)
  leia(rounds)
  inteiro: T[n][n]
  round := 0
  repita
    T[0][0] := 1
    i := 1
    repita
      T[i][0] := round + 1
      j := 1
      repita
        T[i][j] := resto(T[i - 1][j - 1] + T[i - 1][j], 10007)
        j := j + 1
      até j >= i + 1
      i := i + 1
    até i >= n
    round := round + 1
  até round >= rounds
  escreva(T[n - 1][n / 2])
  retorna(0)
fim
