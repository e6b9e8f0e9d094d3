/* What the compiler does on finding that it is itself wrong. Never for the user's mistakes. */
#pragma once

/* Prints `what` and aborts. The driver turns the abort into an apology and status 3. */
_Noreturn void internal_error(const char *what);
