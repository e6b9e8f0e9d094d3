{* Oito rainhas em um tabuleiro, sem que uma ataque outra, por tentativa e retrocesso.
   Escreve a primeira solução (a coluna da rainha de cada linha) e o total de soluções. *}
inteiro: N := 8
inteiro: rainha[N]
inteiro: soluções := 0

{* Valem 1 onde já há uma rainha. Ao longo de uma diagonal, linha + coluna não muda se ela
   sobe, e linha - coluna não muda se ela desce. *}
inteiro: vertical[N], sobe[2 * N - 1], desce[2 * N - 1]

inteiro atacada(inteiro: linha, inteiro: coluna)
  retorna(vertical[coluna] || sobe[linha + coluna] || desce[linha - coluna + N - 1])
fim

marca(inteiro: linha, inteiro: coluna, inteiro: ocupada)
  vertical[coluna] := ocupada
  sobe[linha + coluna] := ocupada
  desce[linha - coluna + N - 1] := ocupada
fim

escreva_tabuleiro()
  inteiro: linha := 0
  repita
    escreva(rainha[linha])
    linha := linha + 1
  até linha = N
fim

{* Tenta cada casa livre desta linha, com as linhas anteriores já resolvidas. *}
coloca(inteiro: linha)
  se linha = N então
    soluções := soluções + 1
    se soluções = 1 então
      escreva_tabuleiro()
    fim
  senão
    inteiro: coluna := 0
    repita
      se !atacada(linha, coluna) então
        rainha[linha] := coluna
        marca(linha, coluna, 1)
        coloca(linha + 1)
        marca(linha, coluna, 0)  {* retrocede *}
      fim
      coluna := coluna + 1
    até coluna = N
  fim
fim

inteiro principal()
  coloca(0)
  escreva(soluções)
  retorna(0)
fim
