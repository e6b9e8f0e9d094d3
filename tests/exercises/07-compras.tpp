{* The mistake: it divides before it converts. *}
inteiro principal()
  inteiro: preço
  inteiro: produtos, total := 0, 0
  repita
    leia(preço)
    se preço <> 0 então
      produtos := produtos + 1
      total := total + preço
    fim
  até preço = 0
  escreva(produtos)
  escreva(total)
  se produtos = 0 então
    escreva(0.0)
  senão
    escreva(total / produtos * 1.0)
  fim
  retorna(0)
fim
