{* Lê x e escreve a raiz quadrada de x, pelo método de Newton.
   Mostra a comparação de flutuantes com tolerância e o código de saída do programa. *}
flutuante absoluto(flutuante: x)
  se x < 0.0 então
    retorna(-x)
  fim
  retorna(x)
fim

flutuante raiz(flutuante: x)
  se x = 0.0 então
    retorna(0.0)
  fim
  flutuante: palpite := x
  repita
    palpite := (palpite + x / palpite) / 2.0
  até absoluto(palpite - x / palpite) <= 1e-6 * palpite
  retorna((palpite + x / palpite) / 2.0)
fim

inteiro principal()
  flutuante: x
  leia(x)
  se x < 0.0 então
    retorna(1)  {* um código diferente de zero indica falha *}
  fim
  escreva(raiz(x))
  retorna(0)
fim
