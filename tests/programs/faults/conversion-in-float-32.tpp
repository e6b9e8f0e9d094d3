inteiro principal()
  flutuante: x := 2147483647
  inteiro: a := x
  retorna(0)
fim

{* teste
--- flags --float=32
--- stdout
--- fault ERR-RUN-CONVERSION 3
*}
