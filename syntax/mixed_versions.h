/* One grammar serves both versions, so a file can parse and still use the other version's forms. */
#pragma once

#include "base/diagnostic.h"
#include "syntax/version.h"

/* In a 1.0 file, reports each comment that was meant as an initializer: `v := {1, 2}`. Its token
 * becomes a number, so that the statement has a value and draws nothing more. Tells if any did.
 */
bool mixed_versions_report_initializers(Diagnostics *diagnostics, const Source *source,
                                        Reading *reading);

/* Reports what the tree holds that its version does not have. */
void mixed_versions_report_forms(Diagnostics *diagnostics, const Reading *reading, bool pedantic);
