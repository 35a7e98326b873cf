/* Copies between the unit table's words and the device's mapped ones, which are laid out alike. They take longer than
 * the device's own work, so all the sim's threads share them. */
#pragma once

#include "sim/accelerator.h"

/* `ranges` has a first word and a count for each of `count` ranges. */
void transfer_ranges(const Executor *executor, int32_t *to, const int32_t *from, const int32_t *ranges, int count);
/* Also returns the checksum of what arrived, as checksum_results in kernels.comp makes it. */
uint32_t transfer_and_checksum(const Executor *executor, int32_t *to, const int32_t *from, const int32_t *ranges,
                               int count, uint32_t salt);
/* Copies the words that take_edits in kernels.comp will read, and clears their marks. */
void transfer_edits(const Executor *executor, int32_t *to, const int32_t *from, const ArrayStarts *at,
                    const UnitTable *units);
