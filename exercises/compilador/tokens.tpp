inteiro principal()
  inteiro: se2, fim_ := 007, -3
  flutuante: x := 1.5e3 + 15e2 + .5
  se se2<>fim_-1 então {* x := 0 *}
    escreva(x<=-2.)
  fim
  retorna(0)
fim
