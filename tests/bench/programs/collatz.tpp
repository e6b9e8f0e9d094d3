{* The longest Collatz sequence, counted in globals. *}

inteiro: steps, longest

inteiro resto(inteiro: a, inteiro: b)
  retorna(a - a / b * b)
fim

inteiro principal()
  inteiro: n, rounds, round, start, x
  leia(n)
  leia(rounds)
  round := 0
  repita
    start := 2
    repita
      x := start
      steps := 0
      repita
        se resto(x, 2) = 0 então
          x := x / 2
        senão
          x := 3 * x + 1
        fim
        steps := steps + 1
      até x = 1
      se steps > longest então
        longest := steps
      fim
      start := start + 1
    até start = n - round
    round := round + 1
  até round = rounds
  escreva(longest)
  retorna(0)
fim
