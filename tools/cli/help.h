/* --help and --version, put together from what commands and options declare. */
#pragma once

#include "tools/cli/command.h"

/* `commands` ends with NULL. */
Status help_overview(const Invocation *invocation, const Command *const *commands);
Status help_command(const Invocation *invocation, const Command *command);
Status help_version(const Invocation *invocation);
