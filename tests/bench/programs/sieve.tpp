{* Counts the primes up to n, several times. *}

inteiro principal()
  inteiro: n, rounds, round, count, i, j
  leia(n)
  leia(rounds)
  inteiro: composite[n + 1]
  round := 0
  repita
    i := 0
    repita
      composite[i] := 0
      i := i + 1
    até i >= n + 1
    i := 2
    repita
      se composite[i] = 0 então
        j := i * i
        repita
          composite[j] := 1
          j := j + i
        até j > n
      fim
      i := i + 1
    até i * i > n
    count := 0
    i := 2
    repita
      se composite[i] = 0 então
        count := count + 1
      fim
      i := i + 1
    até i >= n + 1
    round := round + 1
  até round >= rounds
  escreva(count)
  retorna(0)
fim
