/* A unit's role in a mixed army, which decides how far forward it stands in a formation. */
#pragma once

#include "sim/combat/reach.h"

typedef enum Role { ROLE_MELEE, ROLE_RANGED, ROLE_REAR, ROLE_COUNT } Role;

enum { ARTILLERY_RANGE = 9 * FIXED_ONE };

/* Artillery, healers and all else that cannot fight on the ground belong at the rear. */
static inline Role type_role(const UnitType *type) {
    const Weapon *weapon = type->weapon;
    if (!weapon || !(type->hits & HITS_GROUND) || weapon->range >= ARTILLERY_RANGE) return ROLE_REAR;
    return weapon_is_melee(weapon) ? ROLE_MELEE : ROLE_RANGED;
}
