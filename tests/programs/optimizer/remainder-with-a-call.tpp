{* It looks like a remainder, but the two calls give different values. *}
inteiro: vez
inteiro f()
  vez := vez + 1
  se vez = 1 então retorna(-2000000000) fim
  retorna(2000000000)
fim
principal()
  escreva(f() - f() / 7 * 7)
fim
{* teste
--- fault ERR-RUN-OVERFLOW 9
*}
