{* O voto serve de índice: votos[c] conta os do candidato c. Todo vetor começa zerado. *}
inteiro principal()
  inteiro: n, voto
  inteiro: votos[100]
  leia(n)
  repita
    leia(voto)
    votos[voto] := votos[voto] + 1
    n := n - 1
  até n = 0

  {* Só quem tem mais votos toma a frente: no empate, fica o de menor número. *}
  inteiro: vencedor, candidato := 0, 1
  repita
    se votos[candidato] > votos[vencedor] então
      vencedor := candidato
    fim
    candidato := candidato + 1
  até candidato = 100
  escreva(vencedor)
  escreva(votos[vencedor])
  retorna(0)
fim
