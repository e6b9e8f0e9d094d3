{* One long loop in `principal`, which throws dice and counts each total. *}

inteiro resto(inteiro: a, inteiro: b)
  retorna(a - a / b * b)
fim

inteiro principal()
  inteiro: n, i, seed, total
  inteiro: times[13]
  leia(n)
  seed := 1
  i := 0
  repita
    seed := resto(seed * 75 + 74, 65537)
    total := resto(seed, 6) + resto(seed / 6, 6) + 2
    times[total] := times[total] + 1
    i := i + 1
  até i >= n
  i := 2
  repita
    escreva(times[i])
    i := i + 1
  até i >= 13
  retorna(0)
fim
