{* O repita só testa a condição depois do corpo. O se em volta dele cuida de n = 1. *}
inteiro principal()
  inteiro: n
  leia(n)
  inteiro: passos, maior := 0, n
  se n > 1 então
    repita
      se n / 2 * 2 = n então
        n := n / 2
      senão
        n := 3 * n + 1
      fim
      passos := passos + 1
      se n > maior então
        maior := n
      fim
    até n = 1
  fim
  escreva(passos)
  escreva(maior)
  retorna(0)
fim
