{* Backtracking: the ways to place n queens. *}
inteiro: n, column[32], rising[64], falling[64]

inteiro place(inteiro: row)
  inteiro: ways, c
  se row = n então
    retorna(1)
  fim
  ways := 0
  c := 0
  repita
    se column[c] = 0 && rising[row + c] = 0 && falling[row - c + n] = 0 então
      column[c] := 1
      rising[row + c] := 1
      falling[row - c + n] := 1
      ways := ways + place(row + 1)
      column[c] := 0
      rising[row + c] := 0
      falling[row - c + n] := 0
    fim
    c := c + 1
  até c >= n
  retorna(ways)
fim

inteiro principal()
  leia(n)
  escreva(place(0))
  retorna(0)
fim
