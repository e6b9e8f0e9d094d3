{* Cada ilha encontrada é afundada, para que não seja contada de novo.
   O mapa tem uma moldura de água, e assim a recursão nunca sai da matriz. *}
inteiro: mapa[32][32]

leia_mapa(inteiro: linhas, inteiro: colunas)
  inteiro: i := 1
  repita
    inteiro: j := 1
    repita
      leia(mapa[i][j])
      j := j + 1
    até j > colunas
    i := i + 1
  até i > linhas
fim

{* Transforma em água a ilha que contém a casa (i, j) e retorna quantas casas ela tinha. *}
inteiro afunda(inteiro: i, inteiro: j)
  se mapa[i][j] = 0 então
    retorna(0)
  fim
  mapa[i][j] := 0
  retorna(1 + afunda(i - 1, j) + afunda(i + 1, j) + afunda(i, j - 1) + afunda(i, j + 1))
fim

inteiro principal()
  inteiro: linhas, colunas
  leia(linhas)
  leia(colunas)
  leia_mapa(linhas, colunas)

  inteiro: ilhas, maior := 0, 0
  inteiro: i := 1
  repita
    inteiro: j := 1
    repita
      inteiro: casas := afunda(i, j)
      se casas > 0 então
        ilhas := ilhas + 1
      fim
      se casas > maior então
        maior := casas
      fim
      j := j + 1
    até j > colunas
    i := i + 1
  até i > linhas
  escreva(ilhas)
  escreva(maior)
  retorna(0)
fim
