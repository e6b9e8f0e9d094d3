{* Multiplica uma matriz 2 x 3 por uma 3 x 2 e escreve o produto, linha por linha.
   Mostra matrizes como parâmetros, e uma linha de matriz passada como vetor. *}
inteiro linha_por_coluna(inteiro: linha[], inteiro: B[][], inteiro: coluna, inteiro: n)
  inteiro: soma, k := 0, 0
  repita
    soma := soma + linha[k] * B[k][coluna]
    k := k + 1
  até k = n
  retorna(soma)
fim

{* C recebe o produto de A, que é m x n, por B, que é n x p. *}
multiplica(inteiro: A[][], inteiro: B[][], inteiro: C[][], inteiro: m, inteiro: n, inteiro: p)
  inteiro: i := 0
  repita
    inteiro: j := 0
    repita
      C[i][j] := linha_por_coluna(A[i], B, j, n)
      j := j + 1
    até j = p
    i := i + 1
  até i = m
fim

escreva_linha(inteiro: linha[], inteiro: n)
  inteiro: j := 0
  repita
    escreva(linha[j])
    j := j + 1
  até j = n
fim

inteiro principal()
  inteiro: A[2][3] := {{1, 2, 3}, {4, 5, 6}}
  inteiro: B[3][2] := {{7, 8}, {9, 10}, {11, 12}}
  inteiro: C[2][2]
  multiplica(A, B, C, 2, 3, 2)
  escreva_linha(C[0], 2)
  escreva_linha(C[1], 2)
  retorna(0)
fim
