/* Moodle VPL's file of cases:
 *
 *     case = two numbers
 *     input = 3
 *     4
 *     output = 7
 *     grade reduction = 25%
 *
 * Any other tag is refused: to pass over one would give a grade that VPL does not.
 */
#pragma once

#include "tools/grade/exercise.h"

/* Adds the cases of `text`, whose lines all end in "\n". */
bool vpl_read(Exercise *exercise, const char *path, const char *text);
