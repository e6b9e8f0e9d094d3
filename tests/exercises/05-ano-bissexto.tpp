{* The mistake: it groups || and && as C would. *}
inteiro principal()
  inteiro: ano
  leia(ano)
  se ano / 400 * 400 = ano || ano / 4 * 4 = ano && ano / 100 * 100 <> ano então
    escreva(1)
  senão
    escreva(0)
  fim
  retorna(0)
fim
