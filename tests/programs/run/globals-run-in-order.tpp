inteiro: T
T := 4
inteiro: V[T]
inteiro dobro(inteiro: n)
  retorna(2 * n)
fim
V[3] := dobro(T)
T := T + 0
inteiro principal()
  escreva(V[T - 1])
  escreva(T)
  retorna(0)
fim

{* teste
--- stdout
8
4
*}
