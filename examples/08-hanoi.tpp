{* Torres de Hanói: lê o número de discos e escreve como levá-los do pino 1 ao pino 3.
   Cada movimento é um número de dois dígitos: 13 quer dizer "do pino 1 para o 3".
   Mostra uma função sem resultado. *}
move(inteiro: discos, inteiro: origem, inteiro: destino, inteiro: apoio)
  se discos > 0 então
    move(discos - 1, origem, apoio, destino)
    escreva(10 * origem + destino)
    move(discos - 1, apoio, destino, origem)
  fim
fim

inteiro principal()
  inteiro: discos
  leia(discos)
  move(discos, 1, 3, 2)
  retorna(0)
fim
