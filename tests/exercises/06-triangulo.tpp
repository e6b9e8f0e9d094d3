{* The mistake: a = b = c compares c with the 1 or 0 of a = b. *}
inteiro principal()
  inteiro: a, b, c
  leia(a)
  leia(b)
  leia(c)
  se a >= b + c || b >= a + c || c >= a + b então
    escreva(0)
  senão
    se a = b = c então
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
