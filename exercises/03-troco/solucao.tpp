{* Usa o quanto puder da maior nota e passa o que falta para a seguinte. *}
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
  falta := falta - notas * 5

  escreva(falta)
  retorna(0)
fim
