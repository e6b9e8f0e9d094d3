{* The mistake: the array has no place for candidate 99. *}
inteiro principal()
  inteiro: n, voto
  inteiro: votos[99]
  leia(n)
  repita
    leia(voto)
    votos[voto] := votos[voto] + 1
    n := n - 1
  até n = 0

  inteiro: vencedor, candidato := 0, 1
  repita
    se votos[candidato] > votos[vencedor] então
      vencedor := candidato
    fim
    candidato := candidato + 1
  até candidato = 99
  escreva(vencedor)
  escreva(votos[vencedor])
  retorna(0)
fim
