inteiro soma(inteiro: n)
  inteiro: total := 0
  repita
    total := total + n
    n := n - 1
  até n < 1 || total > 100
  retorna(total)
fim

inteiro principal()
  escreva(soma(4))
  retorna(0)
fim
