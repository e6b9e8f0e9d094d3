{* Um número é múltiplo de d quando dividi-lo por d não descarta nada.
   Em TPP, && e || têm a mesma precedência: os parênteses dizem o que vem primeiro. *}
inteiro principal()
  inteiro: ano
  leia(ano)
  se (ano / 4 * 4 = ano && ano / 100 * 100 <> ano) || ano / 400 * 400 = ano então
    escreva(1)
  senão
    escreva(0)
  fim
  retorna(0)
fim
