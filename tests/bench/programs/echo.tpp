{* Reads n numbers, and prints a running total after each. *}

inteiro principal()
  inteiro: n, i, number, total
  leia(n)
  total := 0
  i := 0
  repita
    leia(number)
    total := total + number
    escreva(total)
    i := i + 1
  até i >= n
  retorna(0)
fim
