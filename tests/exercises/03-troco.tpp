{* The mistake: a copied line still takes away notes of 10. *}
inteiro principal()
  inteiro: falta, notas
  leia(falta)

  notas := falta / 50
  escreva(notas)
  falta := falta - notas * 50

  notas := falta / 10
  escreva(notas)
  falta := falta - notas * 10

  notas := falta / 5
  escreva(notas)
  falta := falta - notas * 10

  escreva(falta)
  retorna(0)
fim
