{* Primeiro vê se o triângulo existe; só depois compara os lados.
   Cada se tem o seu fim, mesmo quando vem logo depois de um senão. *}
inteiro principal()
  inteiro: a, b, c
  leia(a)
  leia(b)
  leia(c)
  se a >= b + c || b >= a + c || c >= a + b então
    escreva(0)
  senão
    se a = b && b = c então
      escreva(1)
    senão
      se a = b || b = c || a = c então
        escreva(2)
      senão
        escreva(3)
      fim
    fim
  fim
  retorna(0)
fim
