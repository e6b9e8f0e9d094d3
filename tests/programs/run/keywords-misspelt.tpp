Inteiro principal()
  inteiro: i
  REPITA
    i := i + 1
    Se i = 2 entao escreva(20) senao escreva(i) Fim
  ate i = 3
  retorna(0)
fim

{* teste
--- stdout
1
20
3
*}
