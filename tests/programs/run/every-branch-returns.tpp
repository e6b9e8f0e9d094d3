(inteiro, flutuante) escolhe(inteiro: n)
  inteiro: v[n]
  repita
    se n > 1 então
      retorna(v[1], 1.5)
    senão
      retorna(n, 2.5)
    fim
    escreva(99)
  até n = 0
fim
inteiro principal()
  inteiro: a
  flutuante: x
  a, x := escolhe(1)
  escreva(a + x)
  a, x := escolhe(2)
  escreva(a + x)
  retorna(0)
fim

{* teste
--- stdout
3.500000
1.500000
*}
