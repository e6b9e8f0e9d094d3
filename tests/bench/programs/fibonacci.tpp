{* Recursion with almost no work in each call. *}

inteiro fibonacci(inteiro: n)
  se n < 2 então
    retorna(n)
  fim
  retorna(fibonacci(n - 1) + fibonacci(n - 2))
fim

inteiro principal()
  inteiro: n
  leia(n)
  escreva(fibonacci(n))
  retorna(0)
fim
