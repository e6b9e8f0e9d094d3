void imprimir(int resto) {
  if (resto > 0) {
    escreva(resto);
  } /* ou então */ else {
    escreva(0);}
}
int main() // sem fim
{ // corpo
  imprimir(1);
  return 0;
}
{* teste
--- fixed
imprimir(inteiro: resto)
  se (resto > 0) então
    escreva(resto)
  {* ou então *} senão
    escreva(0) fim
fim
inteiro principal() {* sem fim *}
{* corpo *}
  imprimir(1)
  retorna(0)
fim
*}
