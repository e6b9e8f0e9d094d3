{* The mistake: it multiplies by the whole base, not by its remainder, and overflows. *}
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
  retorna(resto(quadrado * base, m))
fim

inteiro principal()
  inteiro: base, expoente, m
  leia(base)
  leia(expoente)
  leia(m)
  escreva(potência(base, expoente, m))
  retorna(0)
fim
