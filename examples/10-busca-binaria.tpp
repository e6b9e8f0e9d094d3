{* Lê números até o primeiro 0 e escreve a posição de cada um em um vetor ordenado, ou -1.
   Mostra um vetor com inicializador e um parâmetro que é vetor. Índices começam em 0. *}
inteiro busca(inteiro: v[], inteiro: n, inteiro: alvo)
  inteiro: esquerda, direita := 0, n - 1
  repita
    inteiro: meio := (esquerda + direita) / 2
    se v[meio] = alvo então
      retorna(meio)
    fim
    se v[meio] < alvo então
      esquerda := meio + 1
    senão
      direita := meio - 1
    fim
  até esquerda > direita
  retorna(-1)
fim

inteiro principal()
  inteiro: v[10] := {2, 5, 8, 12, 16, 23, 38, 56, 72, 91}
  inteiro: alvo
  repita
    leia(alvo)
    se alvo <> 0 então
      escreva(busca(v, 10, alvo))
    fim
  até alvo = 0
  retorna(0)
fim
