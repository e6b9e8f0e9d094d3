/* The scanner's work: each token's position, name and lexeme. Comments are left out, and so are
 * characters that make no token.
 */
#pragma once

#include "syntax/token.h"
#include "tools/views/json.h"

void tokens_print(GString *out, const Source *source, TokenList tokens);
json_t *tokens_to_json(const Source *source, TokenList tokens);
