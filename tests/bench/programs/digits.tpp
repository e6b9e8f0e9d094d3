{* Adds up the digits of many numbers. *}

inteiro: total

inteiro resto(inteiro: a, inteiro: b)
  retorna(a - a / b * b)
fim

inteiro principal()
  inteiro: n, i, x, sum
  leia(n)
  i := 1
  repita
    x := i
    sum := 0
    repita
      sum := sum + resto(x, 10)
      x := x / 10
    até x = 0
    se resto(sum, 7) = 0 então
      total := total + 1
    fim
    i := i + 1
  até i >= n
  escreva(total)
  retorna(0)
fim
