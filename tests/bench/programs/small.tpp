{* Twenty lines, to time the compiler: fills an array and prints its mean. *}
flutuante mean(inteiro: v[], inteiro: n)
  inteiro: i, sum := 0, 0
  repita
    sum := sum + v[i]
    i := i + 1
  até i = n
  retorna(1.0 * sum / n)
fim

inteiro principal()
  inteiro: v[100]
  inteiro: i := 0
  repita
    v[i] := i * i
    i := i + 1
  até i = 100
  escreva(mean(v, 100))
  retorna(0)
fim
