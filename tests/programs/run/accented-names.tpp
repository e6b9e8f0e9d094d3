inteiro principal()
  inteiro: posição, número, Número, ate
  posição, número, Número, ate := 1, 2, 3, 4
  escreva(posição + número * Número + ate)
  retorna(0)
fim

{* teste
--- stdout
11
*}
