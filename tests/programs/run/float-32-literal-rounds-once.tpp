{* Each literal is so near the midpoint of two floats that its double is that midpoint. *}
principal()
  escreva(1.00000005960464477539062500001 > 1.0)
  escreva(3.4028235677973366e38 > 0.0)
fim

{* teste
--- flags --float=32
--- stdout
1
1
*}
