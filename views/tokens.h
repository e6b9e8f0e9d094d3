/* The scanner's work, one token to a line: position, name and lexeme. */
#pragma once

#include "syntax/token.h"

/* Leaves out comments, and characters that make no token. */
void tokens_print(GString *out, const Source *source, TokenList tokens);
