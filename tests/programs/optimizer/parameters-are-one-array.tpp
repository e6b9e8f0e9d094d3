{* Every element is small before the loop, but each turn doubles the one before it. *}
dobra(inteiro: de[], inteiro: para[], inteiro: n)
  inteiro: i := 1
  repita
    para[i] := de[i - 1] * 2
    i := i + 1
  até i = n
fim
principal()
  inteiro: v[40], w[40]
  v[0] := 1
  dobra(v, w, 40)
  escreva(w[1])
  dobra(v, v, 40)
fim
{* teste
--- stdout
2
--- fault ERR-RUN-OVERFLOW 5
*}
