/* What tppc does about signals. A crash is our bug, and says so. A write that cannot be done fails
 * like any other, and does not kill the process.
 */
#pragma once

#include "base/message.h"

void signals_catch_crashes(Language language);
void signals_stop_catching_crashes(void);

void signals_ignore_failed_writes(void);
void signals_heed_failed_writes(void);
