{* Lê dois inteiros positivos. Escreve o máximo divisor comum e o mínimo múltiplo comum.
   Mostra funções com parâmetros e a atribuição a vários alvos. *}

{* TPP não tem operador de resto, mas a divisão de inteiros descarta a fração. *}
inteiro resto(inteiro: a, inteiro: b)
  retorna(a - a / b * b)
fim

{* Algoritmo de Euclides. Os parâmetros são cópias: quem chama não os vê mudar. *}
inteiro mdc(inteiro: a, inteiro: b)
  repita
    a, b := b, resto(a, b)  {* os dois valores são calculados antes de a mudar *}
  até b = 0
  retorna(a)
fim

inteiro principal()
  inteiro: a, b
  leia(a)
  leia(b)
  escreva(mdc(a, b))
  escreva(a / mdc(a, b) * b)
  retorna(0)
fim
