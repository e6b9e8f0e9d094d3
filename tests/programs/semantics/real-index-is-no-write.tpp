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
--- stderr
p.tpp:3:5: erro: um índice de `v` deve ser `inteiro`, mas `1.0` é `flutuante` [ERR-SEM-ARRAY-INDEX-NOT-INT]
    3 |   v[1.0] := 1
      |     ^~~
p.tpp:4:11: aviso: a variável `v` é usada, mas nunca recebe um valor; por isso, vale sempre zero [WAR-SEM-VAR-DECL-NOT-INIT]
    4 |   escreva(v[0])
      |           ^
  nota: `v` foi declarada aqui; dê-lhe um valor com `:=` ou com `leia`
    2 |   inteiro: v[2]
      |            ^
--- stderr-en
p.tpp:3:5: error: an index of `v` must be `inteiro`, but `1.0` is `flutuante` [ERR-SEM-ARRAY-INDEX-NOT-INT]
    3 |   v[1.0] := 1
      |     ^~~
p.tpp:4:11: warning: the variable `v` is used but never given a value, so it is always zero [WAR-SEM-VAR-DECL-NOT-INIT]
    4 |   escreva(v[0])
      |           ^
  note: `v` is declared here; give it a value with `:=` or with `leia`
    2 |   inteiro: v[2]
      |            ^
*}
