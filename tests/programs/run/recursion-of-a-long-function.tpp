{* Few variables, but at -O0 each checked operation takes room in the frame. *}
inteiro desce(inteiro: n)
  inteiro: x
  se n = 0 então retorna(0) fim
  x := n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n
  x := n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n
  x := n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n
  x := n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n
  x := n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n
  x := n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n
  x := n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n
  x := n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n
  x := n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n
  x := n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n
  x := n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n
  x := n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n
  x := n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n
  x := n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n
  x := n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n
  x := n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n
  x := n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n
  x := n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n - n + n
  retorna(desce(x - 1) + 1)
fim

principal()
  escreva(desce(100000))
fim

{* teste
--- stdout
100000
*}
