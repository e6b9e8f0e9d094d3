inteiro principal()
  flutuante: zero := 0.0
  escreva(0.5 && 0.25)
  escreva(zero || -zero)
  escreva(zero / zero && 1)
  escreva(!(-zero))
  escreva(!(zero / zero))
  retorna(0)
fim

{* teste
--- stdout
1
0
1
1
0
*}
