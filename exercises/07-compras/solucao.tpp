{* O 0 que encerra a compra também passa pelo corpo do laço, mas não conta como produto. *}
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
    {* Multiplicar por 1.0 antes de dividir preserva a fração. *}
    escreva(1.0 * total / produtos)
  fim
  retorna(0)
fim
