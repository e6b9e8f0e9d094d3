{* Without this comment the version would depend on the statement below. *}
inteiro principal()
  inteiro: a := 1
  a = 2
  escreva((a < 2) < 3)
  retorna(0)
fim

{* teste
--- keys
WAR-SEM-EXP-STMT-NO-EFFECT 4
*}
