/* A progress bar on standard error, which is drawn only for a person at a terminal. */
#pragma once

#include <stdint.h>

/* Draws the bar over the one before it. */
void progress_show(uint32_t done, uint32_t total);
void progress_erase(void);
