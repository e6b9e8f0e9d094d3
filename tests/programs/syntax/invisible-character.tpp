inteiro principal()
  inteiro: x, y, v[5]
  y := ­1
  retorna(0)
fim
{* teste
--- stderr
p.tpp:3:8: erro: há aqui um caractere invisível (U+00AD), talvez colado de outro texto [ERR-LEX-INV-CHAR]
    3 |   y := �1
      |        ^
  correção:
    3 |   y := 1
--- stderr-en
p.tpp:3:8: error: there is an invisible character here (U+00AD), perhaps pasted from another text [ERR-LEX-INV-CHAR]
    3 |   y := �1
      |        ^
  fix:
    3 |   y := 1
*}
