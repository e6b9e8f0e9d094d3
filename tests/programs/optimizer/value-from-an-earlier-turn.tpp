{* `t` is assigned only under the `se`, so the sum sees what it held before the loop. *}
principal()
  inteiro: i, s, t := 0, 0, 2147483640
  repita
    se i > 15 então
      t := 0
    fim
    s := t + i
    i := i + 1
  até i = 20
  escreva(s)
fim
{* teste
--- fault ERR-RUN-OVERFLOW 8
*}
