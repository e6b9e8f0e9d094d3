inteiro principal()
  inteiro: f, i := 1, 1
  repita
    f := f * i
    i := i + 1
  até i > 13
  escreva(f)
  retorna(0)
fim

{* teste
--- stdout
--- fault ERR-RUN-OVERFLOW 4
*}
