{* The mistake: it keeps the factorial in an inteiro, which overflows. *}
inteiro principal()
  inteiro: n
  leia(n)
  flutuante: soma := 0.0
  inteiro: k, fatorial := 0, 1
  repita
    soma := soma + 1.0 / fatorial
    k := k + 1
    fatorial := fatorial * k
  até k > n
  escreva(soma)
  retorna(0)
fim
