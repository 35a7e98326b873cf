/* The syntaxes of the values that only effects have. */
#pragma once

#include "rules/fields.h"

extern const Syntax SYNTAX_SHAPE;                                            /* EffectShape */
extern const Syntax SYNTAX_CURVE, SYNTAX_PERCENT_CURVE, SYNTAX_COLOUR_CURVE; /* Curve */
extern const Syntax SYNTAX_SHARE;                                            /* int32_t, in percent */
extern const Syntax SYNTAX_EFFECT_NAME;                                      /* EffectName */
