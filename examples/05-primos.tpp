{* Lê n e escreve os primos até n.
   Mostra condições como valores (1 ou 0) e a saída de um laço por retorna. *}
inteiro divide(inteiro: d, inteiro: n)
  retorna(n / d * d = n)
fim

inteiro é_primo(inteiro: n)
  se n < 4 então
    retorna(n >= 2)
  fim
  inteiro: d := 2
  repita
    se divide(d, n) então
      retorna(0)
    fim
    d := d + 1
  até d > n / d  {* todo número composto tem um divisor que não passa da sua raiz *}
  retorna(1)
fim

inteiro principal()
  inteiro: n
  leia(n)
  inteiro: i := 1
  repita
    se é_primo(i) então
      escreva(i)
    fim
    i := i + 1
  até i > n
  retorna(0)
fim
