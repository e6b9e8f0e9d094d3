{* Lê n e escreve a tabuada de n.
   O corpo de um repita executa ao menos uma vez; o laço para quando a condição vale. *}
inteiro principal()
  inteiro: n
  leia(n)
  inteiro: i := 1
  repita
    escreva(n * i)
    i := i + 1
  até i > 10
  retorna(0)
fim
