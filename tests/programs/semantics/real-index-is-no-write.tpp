inteiro principal()
  inteiro: v[2]
  v[1.0] := 1
  escreva(v[0])
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ARRAY-INDEX-NOT-INT 3
WAR-SEM-VAR-DECL-NOT-INIT 4
*}
