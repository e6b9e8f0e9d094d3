inteiro: n := 3
flutuante: tabela[2][2 + 3]

inteiro dobro(inteiro: n)
  inteiro: dobro := 2 * n
  retorna(dobro)
fim

conta(inteiro: v[], inteiro: i)
  se i < n então
    conta(v, i + 1)
  fim
fim

inteiro principal()
  inteiro: v[n]
  se n > 0 então
    inteiro: t := dobro(n)
  fim
  inteiro: n := 10
  v[0] := t + n
  escreva(v[0])
  retorna(0)
fim
