{* The mean, the best mark and how many pass, over and over, in global variables. *}

inteiro: marks[5000]
inteiro: n, i, sum, best, passed

inteiro resto(inteiro: a, inteiro: b)
  retorna(a - a / b * b)
fim

summarize()
  sum := 0
  best := 0
  passed := 0
  i := 0
  repita
    sum := sum + marks[i]
    se marks[i] > best então
      best := marks[i]
    fim
    se marks[i] >= 60 então
      passed := passed + 1
    fim
    i := i + 1
  até i = n
fim

inteiro principal()
  inteiro: rounds, round
  leia(n)
  leia(rounds)
  i := 0
  repita
    marks[i] := resto(i * 37, 101)
    i := i + 1
  até i = n
  round := 0
  repita
    summarize()
    marks[resto(round, n)] := resto(sum + passed, 101)
    round := round + 1
  até round = rounds
  escreva(sum / n)
  escreva(best)
  escreva(passed)
  retorna(0)
fim
