{* O expoente cai pela metade a cada chamada, de modo que bastam 32 delas.
   Só se multiplicam restos, e 40000 * 40000 ainda cabe em um inteiro. *}
inteiro resto(inteiro: a, inteiro: b)
  retorna(a - a / b * b)
fim

inteiro potência(inteiro: base, inteiro: expoente, inteiro: m)
  se expoente = 0 então
    retorna(resto(1, m))
  fim
  inteiro: raiz := potência(base, expoente / 2, m)
  inteiro: quadrado := resto(raiz * raiz, m)
  se resto(expoente, 2) = 0 então
    retorna(quadrado)
  fim
  retorna(resto(quadrado * resto(base, m), m))
fim

inteiro principal()
  inteiro: base, expoente, m
  leia(base)
  leia(expoente)
  leia(m)
  escreva(potência(base, expoente, m))
  retorna(0)
fim
