{ This comment makes the file 1.0. }
inteiro principal()
  inteiro: v[2]
  v := {1, 2}
  retorna(0)
fim

{* teste
--- keys
ERR-SYN-DIALECT 4
*}
