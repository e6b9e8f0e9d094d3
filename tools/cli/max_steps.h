/* --max-steps, for the commands that trace a run. */
#pragma once

#include "tools/cli/command.h"

extern const Option MAX_STEPS_OPTION;

/* Both complain and return 0 if the option is no number in range. */
uint32_t max_steps_read(const Invocation *invocation);
uint32_t max_steps_read_up_to(const Invocation *invocation, uint32_t most);
