{* Cada termo é o anterior dividido por k, e por isso nenhum fatorial é calculado. *}
inteiro principal()
  inteiro: n
  leia(n)
  flutuante: soma, termo := 0.0, 1.0
  inteiro: k := 0
  repita
    soma := soma + termo
    k := k + 1
    termo := termo / k
  até k > n
  escreva(soma)
  retorna(0)
fim
