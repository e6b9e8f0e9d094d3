inteiro: scanf
inteiro printf(inteiro: n)
  retorna(n + 1)
fim
inteiro main()
  retorna(40)
fim
exit(inteiro: n)
  escreva(n)
fim
inteiro soma(inteiro: a, inteiro: b)
  retorna(a + b)
fim
inteiro principal()
  inteiro: soma, stdout
  soma := soma(printf(1), main())
  stdout := 5
  exit(soma + stdout)
  escreva(scanf)
  retorna(0)
fim

{* teste
--- stdout
47
0
*}
