{* Sums of an array of integers: a reduction that C vectorizes. *}

inteiro sum(inteiro: v[], inteiro: n)
  inteiro: total, i
  total := 0
  i := 0
  repita
    total := total + v[i]
    i := i + 1
  até i >= n
  retorna(total)
fim

inteiro principal()
  inteiro: n, rounds, round, i, last
  leia(n)
  leia(rounds)
  inteiro: v[n]
  i := 0
  repita
    v[i] := i - i / 100 * 100
    i := i + 1
  até i >= n
  last := 0
  round := 0
  repita
    v[round - round / n * n] := last - last / 100 * 100
    last := sum(v, n)
    round := round + 1
  até round >= rounds
  escreva(last)
  retorna(0)
fim
