inteiro: g, tabela[2]
avança()
  g, tabela[0] := g + 1, g
fim
enche(inteiro: w[])
  w[0] := w[0] + 1
fim
apelido(inteiro: a[], inteiro: b[])
  repita a[0] := a[0] + 1 até b[0] > 3
  repita tabela[0] := tabela[0] + 1 até b[0] > 6
  repita avança() até a[0] > 9
fim
inteiro acha(inteiro: n)
  inteiro: metade
  repita
    se n < 1 então retorna(n) senão metade := n / 2 fim
    n := metade
  até 1 = 0
fim
inteiro principal()
  inteiro: x, s, t, u, w, tarde, v[3], M[2][2]
  leia(x)
  se x > 0 então
    se x > 1 então s := 1 senão leia(s) fim
  senão
    s := 3
  fim
  se x < 9 então t := 1 senão retorna(1) fim
  se !0 então u := 1 fim
  escreva(0 && tarde)
  escreva(1.0 || x || tarde)
  w, v[w] := 1, 2
  repita tarde := 1 até tarde
  repita escreva(x) até 1
  repita avança() até g > 2
  repita enche(v) até v[0] > 2
  repita enche(M[1]) até M[1][0] > 2
  repita leia(x) até x = 0
  repita escreva(x) até acha(x) = 0
  apelido(tabela, tabela)
  retorna(s + t + u)
fim

{* teste
--- keys
*}
