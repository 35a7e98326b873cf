/* What kernels read and write, and how its words are packed. In the shared dialect. */
#ifndef MYRIAD_KERNELS_LAYOUT_H
#define MYRIAD_KERNELS_LAYOUT_H

/* A unit's state, by row. Rows are sorted by cell after every tick. */
#define UNIT_COLUMNS(X)                                         \
    X(id)                                                       \
    X(x)                                                        \
    X(z)                                                        \
    X(step)       /* the last tick's displacement, as a pair */ \
    X(body)       /* BODY_ fields, which never change */        \
    X(behaviour)  /* BEHAVIOUR_ fields */                       \
    X(velocity)   /* VELOCITY_ fields */                        \
    X(move_group) /* MOVE_GROUP_ fields */                      \
    X(steer_x)    /* the point that it walks straight toward */ \
    X(steer_z)                                                  \
    X(target)     /* an id, or 0 */                             \
    X(ready_tick) /* when its weapon can next fire */           \
    X(health)                                                   \
    X(seen) /* a bit for each team that sees it, and SEEN_ flags */

/* Arrays that follow from the state, or that last only a tick, with their lengths in words. */
#define DERIVED_ARRAYS(X)                                                                                             \
    X(next_cell, rows)             /* where the move pass leaves it. First, so that it can be edited like a column */ \
    X(packed_position, rows)       /* see packed_position_of() */                                                     \
    X(neighbour_info, rows)        /* NEIGHBOUR_ fields */                                                            \
    X(trade_with, rows)            /* the slot that REQUEST_TRADE refers to */                                        \
    X(row_of, slots)               /* -1 for the dead */                                                              \
    X(extra_armour, slots)         /* from modifiers */                                                               \
    X(struck_by, slots)            /* STRUCK_ fields of the heaviest hit, while it has REQUEST_STRUCK */              \
    X(request_words, rows / 4 + 1) /* a byte for each slot */                                                         \
    X(edit_words, rows / 2 + 1)    /* half a word for each row: see units_edit() */                                   \
    X(cell_start, SETTING(cell_count) + 1)                     /* the first row of each cell */                       \
    X(presence, SETTING(blocks_across) * SETTING(blocks_down)) /* a bit for each team, and PRESENCE_STIRRING */       \
    X(types, SETTING(kind_count) * TYPE_WORDS)                 /* by BODY_KIND */                                     \
    X(hits, MOST_HITS *HIT_WORDS)                                                                                     \
    X(inverse_roots, INVERSE_ROOT_COUNT) /* see polar() */

#define KERNEL_SETTINGS(X)                                                       \
    X(tick)                                                                      \
    X(row_count)                                                                 \
    X(takes_steps) /* 0 in a sort of units that were put where they are */       \
    X(hit_count)                                                                 \
    X(ground_changed) /* 1 for one look by every unit after footprints change */ \
    X(last_x)         /* the greatest coordinates on the map */                  \
    X(last_z)                                                                    \
    X(cell_shift) /* from x to a cell's column */                                \
    X(cells_across)                                                              \
    X(cell_count) /* the dead are in one more */                                 \
    X(blocks_across)                                                             \
    X(blocks_down)                                                               \
    X(kind_count)                                                                \
    X(moves_stride)                                                              \
    X(moves_size)                                                                \
    X(largest_radius)                                                            \
    X(largest_mover) /* the largest radius but for footprints */

/* A field is named by its lowest bit times 32, plus its width. */
#define FIELD(name, lowest, width) CONSTANT(name, (lowest)*32 + (width))

FIELD(ID_SLOT, 0, 20);
FIELD(ID_GENERATION, 20, 10);

FIELD(BODY_RADIUS, 0, 12);
FIELD(BODY_TEAM, 12, 5);
FIELD(BODY_PLAYER, 17, 5);
FIELD(BODY_TYPE, 22, 8);
FIELD(BODY_KIND, 17, 13); /* player and type together, since upgrades make a type's numbers the player's own */
FIELD(BODY_PLANE, 30, 2);

/* Units touch only those in their own plane. */
CONSTANT(PLANE_GROUND, 0);
CONSTANT(PLANE_AIR, 1);
CONSTANT(PLANE_FOOTPRINT, 2); /* its walls keep others off */
CONSTANT(PLANE_GATHERING, 3); /* not a body's own: a gatherer touches nobody, so that mining never jams */

/* What a search for a target must know besides who sees a unit. These never change. */
CONSTANT(SEEN_ON_GROUND, 1 << 17);
CONSTANT(SEEN_IN_AIR, 1 << 18);
CONSTANT(SEEN_INERT, 1 << 19);   /* a deposit */
CONSTANT(SEEN_PASSIVE, 1 << 30); /* an unarmed building; this bit also ranks it after all others */

CONSTANT(BEHAVIOUR_IDLE, 1 << 0);    /* has no order */
CONSTANT(BEHAVIOUR_PURSUES, 1 << 1); /* was ordered to attack its target */
CONSTANT(BEHAVIOUR_GATHERS, 1 << 2); /* passes through other units */
FIELD(BEHAVIOUR_STANCE, 3, 2);
FIELD(BEHAVIOUR_LEG, 5, 3);
FIELD(BEHAVIOUR_STALL, 8, 7);             /* rises for each tick of little progress */
FIELD(BEHAVIOUR_DETOUR, 15, 3);           /* ticks for which it keeps to one side of what blocks it */
CONSTANT(QUEUED_STALL, 32);               /* it rises no further while the unit only waits its turn */
CONSTANT(BEHAVIOUR_KEEPS_RIGHT, 1 << 18); /* that side */
CONSTANT(BEHAVIOUR_SEEKS, 1 << 19);       /* picks its own targets */
CONSTANT(BEHAVIOUR_ROOTED, 1 << 20);      /* does not chase them */
CONSTANT(BEHAVIOUR_LEASHED, 1 << 21);     /* chases them only so far */
CONSTANT(BEHAVIOUR_HOLDS, 1 << 22);       /* gives way to nobody */
CONSTANT(BEHAVIOUR_HURRIES, 1 << 23);     /* has more orders, so does not slow down at the goal */
CONSTANT(BEHAVIOUR_REAIM, 1 << 24);       /* needs the navigator at the next tick */
CONSTANT(BEHAVIOUR_WANTS_ROUTE, 1 << 25);
CONSTANT(BEHAVIOUR_FALLS_SHORT, 1 << 26); /* its route ends short of a target that it cannot reach */
CONSTANT(BEHAVIOUR_SCRAPED, 1 << 27);     /* has met a wall since the navigator last looked */
FIELD(BEHAVIOUR_SWERVE, 29, 2);           /* signed: 1 or -1 when it turns right or left to get out of a jam */
CONSTANT(BEHAVIOUR_ERRAND, 1 << 28);      /* has no order, but walks to its goal */

/* What the point that a unit walks toward is. */
CONSTANT(LEG_NONE, 0);
CONSTANT(LEG_LAST, 1);  /* its goal */
CONSTANT(LEG_CHASE, 2); /* its target */
CONSTANT(LEG_ROUTE, 3); /* a corner of its own route */
CONSTANT(LEG_FIELD, 4); /* a corner from its move group's flow field */
CONSTANT(LEG_GUESS, 5); /* toward its goal, for want of better; it looks again soon */

FIELD(VELOCITY_HEADING_X, 0, 9); /* signed, where 255 is 1 */
FIELD(VELOCITY_HEADING_Z, 9, 9);
FIELD(VELOCITY_SPEED, 18, 9); /* for this tick */
FIELD(VELOCITY_FOOTING, 27, 2);
CONSTANT(VELOCITY_WARY, SEEN_PASSIVE); /* its target is passive, so it keeps looking for a better */
/* All else that its neighbours need to know of a unit, in one word. */
FIELD(NEIGHBOUR_RADIUS, 0, 12);
FIELD(NEIGHBOUR_TEAM, 12, 5);
FIELD(NEIGHBOUR_FOOTING, 17, 2);
CONSTANT(NEIGHBOUR_TRADES, 1 << 19); /* its way is its slot, which it would trade within its move group */
FIELD(NEIGHBOUR_HEADING_X, 20, 6);   /* signed, where 32 is 1 */
FIELD(NEIGHBOUR_HEADING_Z, 26, 6);

CONSTANT(FOOTING_IDLE, 0);
CONSTANT(FOOTING_WALKING, 1);
CONSTANT(FOOTING_PLANTED, 2); /* holding, firing or immobile */

FIELD(MOVE_GROUP_INDEX, 0, 16);
FIELD(MOVE_GROUP_PACE, 16, 14); /* its speed under the present order, in Fixed a second */

CONSTANT(TYPE_RANGE, 0); /* from its centre to the target's edge */
CONSTANT(TYPE_SIGHT, 1);
CONSTANT(TYPE_LEASH, 2);
CONSTANT(TYPE_LAYER, 3); /* its size in tiles, or AIR_LAYER */
CONSTANT(TYPE_WALL_MARGIN, 4);
CONSTANT(TYPE_STIFFNESS, 5); /* 64 × the share of its speed that it gives up for each unit of overlap ahead */
CONSTANT(TYPE_SPARES, 6);    /* the SEEN_ flags of what it cannot hit */
CONSTANT(TYPE_ARMOUR, 7);
CONSTANT(TYPE_TAGS, 8);
CONSTANT(TYPE_WORDS, 9);
CONSTANT(AIR_LAYER, 5); /* whose nodes are single tiles */

/* What a unit asks of the serial passes, by slot, so that they run in an order that rows have no say in. */
CONSTANT(REQUEST_FIRE, 1);
CONSTANT(REQUEST_ARRIVED, 2);
CONSTANT(REQUEST_TRADE, 4);
CONSTANT(REQUEST_ROUTE, 8);
CONSTANT(REQUEST_FIELD, 16);
CONSTANT(REQUEST_MARK, 32);
CONSTANT(REQUEST_DOOMED, 64);
CONSTANT(REQUEST_STRUCK, 128);
CONSTANT(REQUEST_SLAIN, REQUEST_MARK); /* with REQUEST_STRUCK */

/* The words of a shot that lands in this tick. */
CONSTANT(HIT_X, 0);
CONSTANT(HIT_Z, 1);
CONSTANT(HIT_TARGET, 2);
CONSTANT(HIT_MANNER, 3); /* MANNER_ fields */
CONSTANT(HIT_DAMAGE, 4);
CONSTANT(HIT_BONUS_DAMAGE, 5); /* in its place, to a unit with one of these tags: */
CONSTANT(HIT_BONUS_TAGS, 6);
CONSTANT(HIT_APPLIES, 7); /* one more than a modifier's number, or 0 */
CONSTANT(HIT_WORDS, 8);
CONSTANT(MOST_HITS, 1 << 16); /* at a time */
FIELD(MANNER_SPLASH, 0, 14);
FIELD(MANNER_PLAYER, 14, 5);
FIELD(MANNER_TEAM, 19, 5);
CONSTANT(MANNER_ALOFT, 1 << 24);
FIELD(STRUCK_PLAYER, 0, 5);
FIELD(STRUCK_DAMAGE, 5, 25);

CONSTANT(ONE, 1024);
CONSTANT(CORNER_WITHIN, ONE / 4); /* a unit this near to a corner has reached it */
CONSTANT(BAND_SHIFT, 11);         /* cells are two tiles deep, and a row of them is a band */
CONSTANT(BLOCK_SHIFT, 13);        /* blocks are 8 tiles square */
CONSTANT(PRESENCE_TEAMS, (1 << 17) - 1);
CONSTANT(PRESENCE_STIRRING, 1 << 17);
CONSTANT(INVERSE_ROOT_COUNT, 2048);
CONSTANT(STAGGER_TICKS, 8); /* what need not happen every tick happens this often */

FIELD(PAIR_X, 0, 15);
FIELD(PAIR_Z, 15, 15);

/* Macros, so that they serve an Int and an int alike. */
#define field_mask(field) ((1 << ((field)&31)) - 1)

#define field_of(word, field) (((word) >> ((field) >> 5)) & field_mask(field))
#define signed_field_of(word, field) (shifted_up(word, 32 - ((field) >> 5) - ((field)&31)) >> (32 - ((field)&31)))
#define as_field(value, field) (((value)&field_mask(field)) << ((field) >> 5))
#define with_field(word, field, value) (((word) & ~as_field(-1, field)) | as_field(value, field))
#define has(word, flags) (~equal((word) & (flags), 0))
#define is_due(id, tick) equal(((id) + (tick)) & (STAGGER_TICKS - 1), 0)

#endif
