{* Lê uma duração em segundos e a escreve em horas, minutos e segundos.
   Mostra uma função com dois resultados. *}
(inteiro, inteiro) quociente_e_resto(inteiro: a, inteiro: b)
  inteiro: q := a / b
  retorna(q, a - q * b)
fim

inteiro principal()
  inteiro: horas, minutos, segundos
  leia(segundos)
  minutos, segundos := quociente_e_resto(segundos, 60)
  horas, minutos := quociente_e_resto(minutos, 60)
  escreva(horas)
  escreva(minutos)
  escreva(segundos)
  retorna(0)
fim
