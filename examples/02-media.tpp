{* Lê três notas. Escreve a média e a situação: 1 é aprovado, 0 é reprovado.
   Mostra o tipo flutuante e a decisão com se e senão. *}
inteiro principal()
  flutuante: a, b, c, média
  leia(a)  {* na entrada, tanto faz 7.5 ou 7,5 *}
  leia(b)
  leia(c)
  média := (a + b + c) / 3.0
  escreva(média)
  se média >= 6.0 então
    escreva(1)
  senão
    escreva(0)
  fim
  retorna(0)
fim
