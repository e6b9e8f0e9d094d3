#include "tools/advice/recovery/foreign.h"

#include "tools/advice/recovery/messages.def"

/* A spelling may be up to three tokens, so `fimse` also stands for `fim se`, and `:=` for `: =`. */
static const Foreign FOREIGN[] = {
    {"== ===", FOREIGN_ANYWHERE, "=", MSG_SYN_EQUALITY},
    {"!= !== >< ≠ ~=", FOREIGN_ANYWHERE, "<>", MSG_SYN_SPELLING},
    {"=< ≤ ⩽", FOREIGN_ANYWHERE, "<=", MSG_SYN_SPELLING},
    {"=> ≥ ⩾", FOREIGN_ANYWHERE, ">=", MSG_SYN_SPELLING},
    {"← ⟵ ≔ =: ;=", FOREIGN_ANYWHERE, ":=", MSG_SYN_SPELLING},
    {":=", FOREIGN_ANYWHERE, ":=", MSG_SYN_SPLIT_SIGN},
    {"<=", FOREIGN_ANYWHERE, "<=", MSG_SYN_SPLIT_SIGN},
    {">=", FOREIGN_ANYWHERE, ">=", MSG_SYN_SPLIT_SIGN},
    {"<>", FOREIGN_ANYWHERE, "<>", MSG_SYN_SPLIT_SIGN},
    {"&&", FOREIGN_ANYWHERE, "&&", MSG_SYN_SPLIT_SIGN},
    {"||", FOREIGN_ANYWHERE, "||", MSG_SYN_SPLIT_SIGN},
    {"– — − ‐ ‑ ‒", FOREIGN_ANYWHERE, "-", MSG_SYN_TYPOGRAPHIC},
    {"× · ∗ ⋅ •", FOREIGN_BETWEEN_VALUES, "*", MSG_SYN_TYPOGRAPHIC},
    {"÷ ∕ ⁄", FOREIGN_ANYWHERE, "/", MSG_SYN_TYPOGRAPHIC},
    {"e and & ∧", FOREIGN_BETWEEN_VALUES, "&&", MSG_SYN_SPELLING},
    {"ou or | ∨", FOREIGN_BETWEEN_VALUES, "||", MSG_SYN_SPELLING},
    {"nao not ¬ ~", FOREIGN_BEFORE_VALUE, "!", MSG_SYN_SPELLING},
    {"div \\ //", FOREIGN_BETWEEN_VALUES, "/", MSG_SYN_QUOTIENT},
    {"% mod resto", FOREIGN_BETWEEN_VALUES, NULL, MSG_SYN_REMAINDER},
    {"%=", FOREIGN_ANYWHERE, NULL, MSG_SYN_REMAINDER},
    {"^ ** ² ³", FOREIGN_ANYWHERE, NULL, MSG_SYN_POWER},
    {"<< >>", FOREIGN_BETWEEN_VALUES, NULL, MSG_SYN_SHIFT},
    {"?", FOREIGN_BETWEEN_VALUES, NULL, MSG_SYN_TERNARY},
    {"_", FOREIGN_ANYWHERE, NULL, MSG_SYN_UNDERSCORE},
    {";", FOREIGN_ANYWHERE, "", MSG_SYN_SEMICOLON},

    {"int integer long short", FOREIGN_AS_TYPE, "inteiro", MSG_SYN_TYPE},
    {"float double real decimal", FOREIGN_AS_TYPE, "flutuante", MSG_SYN_TYPE},
    {"bool boolean booleano logico", FOREIGN_AS_TYPE, "inteiro", MSG_SYN_BOOLEAN},
    {"char string str cadeia caractere caracter literal texto", FOREIGN_AS_TYPE, NULL,
     MSG_SYN_TEXT_TYPE},
    {"vetor array matriz", FOREIGN_AS_TYPE, NULL, MSG_SYN_ARRAY_TYPE},
    {"void", FOREIGN_ANYWHERE, "", MSG_SYN_VOID},
    {"vazio nulo", FOREIGN_AS_TYPE, "", MSG_SYN_VOID},
    {"funcao function def func fn procedimento procedure", FOREIGN_AS_QUALIFIER, "",
     MSG_SYN_FUNCTION_WORD},
    {"var let const constante variaveis declare static public private unsigned",
     FOREIGN_AS_QUALIFIER, "", MSG_SYN_NEEDLESS_WORD},
    {"inicio begin", FOREIGN_AS_QUALIFIER, "", MSG_SYN_BEGIN},

    {"if si", FOREIGN_AS_COMMAND, "se", MSG_SYN_SPELLING},
    {"then", FOREIGN_ANYWHERE, "então", MSG_SYN_SPELLING},
    {"else casocontrario", FOREIGN_ANYWHERE, "senão", MSG_SYN_SPELLING},
    {"senao", FOREIGN_AS_END, "senão", MSG_SYN_SPELLING},
    {"elif elsif elseif", FOREIGN_AS_COMMAND, "senão se", MSG_SYN_ELSE_IF},
    {"repeat repetir", FOREIGN_AS_COMMAND, "repita", MSG_SYN_SPELLING},
    {"until ateque", FOREIGN_ANYWHERE, "até", MSG_SYN_SPELLING},
    {"return retorne retornar devolva", FOREIGN_AS_COMMAND, "retorna", MSG_SYN_SPELLING},
    {"print println write writeln escreval escrever imprima imprimir mostre", FOREIGN_AS_COMMAND,
     "escreva", MSG_SYN_SPELLING},
    {"read readln ler", FOREIGN_AS_COMMAND, "leia", MSG_SYN_SPELLING},
    {"end end. fim. endif fi fimse fim_se fim-se fimsenao fimfuncao fim_funcao fimprocedimento "
     "fimalgoritmo fimprograma fimrepita fim_repita",
     FOREIGN_AS_END, "fim", MSG_SYN_END_WORD},
    {"fimenquanto fim_enquanto fim-enquanto fimpara fim_para fim-para fimescolha endwhile endfor",
     FOREIGN_AS_END, "fim", MSG_SYN_LOOP_END_WORD},

    {"enquanto while", FOREIGN_BLOCK, "se 1 então", MSG_SYN_WHILE},
    {"para for", FOREIGN_BLOCK, "se 1 então", MSG_SYN_FOR},
    {"escolha switch", FOREIGN_BLOCK, "se 1 então", MSG_SYN_SWITCH},
    {"caso case outrocaso default", FOREIGN_LINE, "", MSG_SYN_CASE},
    {"faca do", FOREIGN_BLOCK, "repita", MSG_SYN_DO},
    {"break continue pare interrompa", FOREIGN_LINE, "", MSG_SYN_BREAK},
    {"printf puts cout system console", FOREIGN_LINE, "", MSG_SYN_OUTPUT},
    {"scanf cin", FOREIGN_LINE, "", MSG_SYN_INPUT},
    {"algoritmo programa program class package", FOREIGN_LINE, "", MSG_SYN_PROGRAM_WORD},
    {"#include #define import from using uses inclua", FOREIGN_LINE, "", MSG_SYN_IMPORT},
};

GHashTable *foreign_table_new(void) {
    GHashTable *table = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(FOREIGN); i++) {
        g_autofree char **spellings = g_strsplit(FOREIGN[i].spellings, " ", -1);
        for (char **spelling = spellings; *spelling; spelling++)
            g_hash_table_insert(table, *spelling, (void *)&FOREIGN[i]);
    }
    return table;
}
