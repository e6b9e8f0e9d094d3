{* A floating-point loop: the turns that each point takes to escape. *}

inteiro principal()
  inteiro: n, row, column, turns, total
  flutuante: x, y, next
  leia(n)
  total := 0
  row := 0
  repita
    column := 0
    repita
      x := 0.0
      y := 0.0
      turns := 0
      repita
        next := x * x - y * y + (3.0 * column / n - 2.0)
        y := 2.0 * x * y + (2.0 * row / n - 1.0)
        x := next
        turns := turns + 1
      até turns = 200 || x * x + y * y > 4.0
      total := total + turns
      column := column + 1
    até column >= n
    row := row + 1
  até row >= n
  escreva(total)
  retorna(0)
fim
