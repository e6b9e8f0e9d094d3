inteiro principal()
  inteiro: n, m := 5, 7
  n = m = 0
  n = m < 2
  n <- m > 1 && m < 3
  n =+ 1
  n = 0 < m < 9
  se não (n > 9) então mostra(m) fim
  retorna(0)
fim
{* teste
--- fixed
inteiro principal()
  inteiro: n, m := 5, 7
  n := m := 0
  n := m < 2
  n := m > 1 && m < 3
  n =+ 1
  n = 0 < m < 9
  se !(n > 9) então escreva(m) fim
  retorna(0)
fim
*}
