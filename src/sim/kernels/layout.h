/* The memory layout of units, as the kernels see it. Units are a structure of arrays: each unit has a row, and each
 * column is an array of 32-bit words. Several small values are packed into one word to save memory traffic.
 *
 * This file is compiled both as C and as GLSL, so it keeps to the subset that dialect.h describes. Distances are Fixed:
 * ONE is a tile. */
#ifndef MYRIAD_KERNELS_LAYOUT_H
#define MYRIAD_KERNELS_LAYOUT_H

/* The columns that are state: X(name, what it holds), with the second part as in base/state_table.h. Rows are sorted by
 * grid cell after every tick, so a unit's row changes; its slot, which is part of its id, does not. */
#define UNIT_COLUMNS(X)                                                               \
    X(id, UNIT_ID)                                                                    \
    X(x, MAP_X)                                                                       \
    X(z, MAP_Z)                                                                       \
    X(step, ANY)                        /* STEP_FIELDS */                             \
    X(body, ANY)                        /* BODY_FIELDS */                             \
    X(behaviour, ANY STORED_AS(mind))   /* BEHAVIOUR_FIELDS */                        \
    X(velocity, ANY STORED_AS(gait))    /* VELOCITY_FIELDS */                         \
    X(move_group, ANY STORED_AS(party)) /* MOVEMENT_FIELDS */                         \
    X(steer_x, MAP_X STORED_AS(way_x))  /* the point that it walks straight toward */ \
    X(steer_z, MAP_Z STORED_AS(way_z))                                                \
    X(target, UNIT_ID)  /* the enemy that it fires at or chases */                    \
    X(ready_tick, TICK) /* when its weapon can next fire */                           \
    X(health, RANGE(1, RULES_MAX_HEALTH))                                             \
    X(seen, ANY) /* SEEN_FIELDS */

/* NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define COUNT_COLUMN(name, holds) +1
CONSTANT(UNIT_COLUMN_COUNT, 0 UNIT_COLUMNS(COUNT_COLUMN));
/* A GPU keeps its own copy of the columns, so the CPU marks those that it edits, with a bit for each. */
STATIC_CHECK(UNIT_COLUMN_COUNT <= 32);

/* Arrays that follow from the state, or that last only a tick: X(name, length in words). Those before packed_position
 * are sorted like more columns. */
#define DERIVED_ARRAYS(X)                                                                                           \
    X(cell, rows)                          /* the cell whose rows it is among, and CELL_IS_LEFT once it has died */ \
    X(presence_bits, rows)                 /* what it adds to `presence` */                                         \
    X(source_row, rows)                    /* its row before the last sort; only with an accelerator */             \
    X(edit_words, rows)                    /* see units_edit() */                                                   \
    X(packed_position, rows)               /* see packed_position_of() */                                           \
    X(neighbour_info, rows)                /* NEIGHBOUR_FIELDS */                                                   \
    X(trade_with, rows)                    /* the slot of the unit that REQUEST_TRADE refers to */                  \
    X(row_of, slots)                       /* each slot's row; -1 in a free slot */                                 \
    X(extra_range, slots)                  /* what a gunner adds to its type's range; see combat/guns.h */          \
    X(request_words, rows / 2 + 1)         /* REQUEST_FIELDS: half a word for each slot */                          \
    X(cell_start, SETTING(cell_count) + 1) /* the first row of each cell */                                         \
    X(presence, SETTING(blocks_across) * SETTING(blocks_down) + ROW_PADDING) /* PRESENCE_ bits, by block */         \
    X(types, SETTING(kind_count) * TYPE_WORDS)                               /* TYPE_ words, by BODY_KIND */        \
    X(inverse_roots, INVERSE_ROOT_COUNT)                                     /* see polar() */

/* Single numbers that kernels read, with SETTING(name). */
#define KERNEL_SETTINGS(X)                                                                \
    X(tick)                                                                               \
    X(row_count)                                                                          \
    X(sorted_count) /* the rows after these were spawned since the last sort */           \
    X(takes_steps)  /* 0 in a sort of units that were placed, and have no step to take */ \
    X(has_gunners)                                                                        \
    X(last_x) /* the greatest coordinates on the map */                                   \
    X(last_z)                                                                             \
    X(cell_shift) /* x >> cell_shift is a cell's column */                                \
    X(cells_across)                                                                       \
    X(cell_count)                                                                         \
    X(blocks_across)                                                                      \
    X(blocks_down)                                                                        \
    X(kind_count)         /* how many values BODY_KIND can have */                        \
    X(moves_stride)       /* bytes in a line of a navigation layer's grid of moves */     \
    X(moves_size)         /* bytes in the whole grid */                                   \
    X(has_terrain_speeds) /* 1 if some type is faster or slower on some terrain */        \
    X(first_gate_layer)   /* see GATE_LAYERS; 0 in a game without gates */                \
    X(largest_radius)     /* of any unit so far */                                        \
    X(largest_mover)      /* the largest radius of a unit that is not a building */

CONSTANT(ONE, 1024);
CONSTANT(CORNER_WITHIN, ONE / 4);        /* a unit this near to a corner of its path has reached it */
CONSTANT(BAND_SHIFT, 11);                /* cells are two tiles deep, and a line of cells across the map is a band */
CONSTANT(BLOCK_SHIFT, 13);               /* blocks are 8 tiles square */
CONSTANT(PRESENCE_TEAMS, (1 << 17) - 1); /* a bit for each team that has a unit in a block */
CONSTANT(PRESENCE_STIRRING, 1 << 17);    /* some unit in the block is moving */
CONSTANT(PRESENCE_SHOVED, 1 << 18);      /* and one is, that does not walk */
CONSTANT(CELL_IS_LEFT, 1 << 30);
CONSTANT(INVERSE_ROOT_COUNT, 2048);
CONSTANT(STAGGER_TICKS, 8); /* work that need not be done in every tick is done this often */

/* A packed word is a list of FIELD(name, lowest bit, width, greatest value) and FLAG(name, bit). PACKED_WORD defines
 * the names, and does not compile if two overlap or a value does not fit. A flag's name is its mask. A field's name is
 * 32 × its lowest bit + its width, for field_of() and the other macros at the end of this file. */
#define DEFINE_FIELD(name, lowest, width, greatest) \
    CONSTANT(name, (lowest)*32 + (width));          \
    STATIC_CHECK((greatest) < 1LL << (width) && (lowest) + (width) <= 32);
#define DEFINE_FLAG(name, bit) CONSTANT(name, (bit) == 31 ? ~0x7fffffff : 1 << (bit) % 31);
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define ADD_FIELD(name, lowest, width, greatest) +(((1LL << (width)) - 1) << (lowest))
#define OR_FIELD(name, lowest, width, greatest) | (((1LL << (width)) - 1) << (lowest))
#define ADD_FLAG(name, bit) +(1LL << (bit))
#define OR_FLAG(name, bit) | (1LL << (bit))
/* NOLINTEND(bugprone-macro-parentheses) */
#define PACKED_WORD(FIELDS) \
    FIELDS(DEFINE_FIELD, DEFINE_FLAG) STATIC_CHECK((0 FIELDS(ADD_FIELD, ADD_FLAG)) == (0 FIELDS(OR_FIELD, OR_FLAG)))
/* For the greatest value: a signed field's greatest magnitude, and a field whose writers clamp or wrap to its width. */
#define SIGNED(magnitude) (2 * (magnitude))
#define CLAMPED 0

#define ID_FIELDS(FIELD, FLAG)           \
    FIELD(ID_SLOT, 0, 20, MAX_UNITS - 1) \
    FIELD(ID_GENERATION, 20, 10, CLAMPED) /* tells a slot's units apart */
PACKED_WORD(ID_FIELDS);

/* A body holds its radius in steps of RULES_RADIUS_STEP. */
CONSTANT(RADIUS_SHIFT, 3);
STATIC_CHECK(1 << RADIUS_SHIFT == RULES_RADIUS_STEP);
#define radius_of(body) shifted_up(field_of(body, BODY_RADIUS), RADIUS_SHIFT)

/* What never changes about a unit. */
#define BODY_FIELDS(FIELD, FLAG)                                                                       \
    FIELD(BODY_RADIUS, 0, 10, RULES_MAX_FOOTPRINT *ONE * 9 / 16 >> RADIUS_SHIFT) /* see radius_of() */ \
    FIELD(BODY_TEAM, 10, 5, MAX_PLAYERS)                                                               \
    FIELD(BODY_PLAYER, 15, 5, MAX_PLAYERS)                                                             \
    FIELD(BODY_TYPE, 20, 10, RULES_MAX_TYPES - 1)                                                      \
    FIELD(BODY_PLANE, 30, 2, PLANE_COUNT - 1)

/* Collision planes: a unit touches only those in its own. */
CONSTANT(PLANE_GROUND, 0);
CONSTANT(PLANE_AIR, 1);
CONSTANT(PLANE_FOOTPRINT, 2); /* buildings, whose walls keep others off. Nothing in this plane collides */
CONSTANT(PLANE_COUNT, 3);
CONSTANT(PLANE_SPACING, 16 * ONE); /* see packed_position_of() */
STATIC_CHECK(PLANE_COUNT *PLANE_SPACING <= 1 << 16);

PACKED_WORD(BODY_FIELDS);
/* The player and the type read as one field, since upgrades give each player its own numbers for a type. */
CONSTANT(BODY_KIND, BODY_PLAYER + (BODY_TYPE & 31));
STATIC_CHECK(BODY_TYPE >> 5 == (BODY_PLAYER >> 5) + (BODY_PLAYER & 31));

/* All that a search for a target must know of a unit. unit_derive sets the flags. */
#define SEEN_FIELDS(FIELD, FLAG)                                                                              \
    FIELD(SEEN_TEAMS, 0, 17, (1 << PLAYER_NUMBERS) - 1) /* a bit for each team that sees it */                \
    FLAG(SEEN_ON_GROUND, 17)                                                                                  \
    FLAG(SEEN_IN_AIR, 18)                                                                                     \
    FLAG(SEEN_INERT, 19)  /* nothing can hit it */                                                            \
    FLAG(SEEN_TURNED, 20) /* a copy of is_turned, since others may not read a velocity while it is steered */ \
    FLAG(SEEN_PASSIVE_TO_AIR, 28)                                                                             \
    FLAG(SEEN_THREATENS_AIR, 29)                                                                              \
    FLAG(SEEN_PASSIVE, 30) /* an unarmed building */                                                          \
    FLAG(SEEN_THREATENS_GROUND, 31)
PACKED_WORD(SEEN_FIELDS);

/* An enemy's priority as a target, for the unit with this `body`. The least is taken first: what can hurt the unit is
 * negative, the harmless are 0, and unarmed buildings come last. A flyer reads the pair of flags two bits lower. */
CONSTANT(PRIORITY_BITS, SEEN_THREATENS_GROUND | SEEN_PASSIVE);
#define priority_of(seen, body) (shifted_up(seen, ((body) >> ((BODY_PLANE >> 5) - 1)) & 2 * PLANE_AIR) & PRIORITY_BITS)

/* What a unit's order and stance make it do, and how its walk is going. */
#define BEHAVIOUR_FIELDS(FIELD, FLAG)                                                                           \
    FLAG(BEHAVIOUR_IDLE, 0)    /* has no order */                                                               \
    FLAG(BEHAVIOUR_PURSUES, 1) /* was ordered to attack its target */                                           \
    FLAG(BEHAVIOUR_GATHERS, 2) /* passes through other units, so that mining never jams */                      \
    FIELD(BEHAVIOUR_STANCE, 3, 2, STANCE_HOLD_FIRE)                                                             \
    FIELD(BEHAVIOUR_STEERING, 5, 3, STEER_GUESS)                                                                \
    FIELD(BEHAVIOUR_STALL, 8, 7, MAX_STALL)      /* rises in each tick of little progress */                    \
    FIELD(BEHAVIOUR_DETOUR, 15, 3, DETOUR_TICKS) /* ticks left of keeping to one side of an obstacle */         \
    FLAG(BEHAVIOUR_KEEPS_RIGHT, 18)              /* which side the detour takes */                              \
    FLAG(BEHAVIOUR_SEEKS, 19)                    /* picks its own targets */                                    \
    FLAG(BEHAVIOUR_ROOTED, 20)                   /* does not chase targets */                                   \
    FLAG(BEHAVIOUR_LEASHED, 21)                  /* chases targets only as far as TYPE_LEASH */                 \
    FLAG(BEHAVIOUR_HOLDS, 22)                    /* gives way to nobody */                                      \
    FLAG(BEHAVIOUR_HURRIES, 23)                  /* has more orders, so does not slow down at the goal */       \
    FLAG(BEHAVIOUR_REAIM, 24)                    /* needs the navigator in the next tick */                     \
    FLAG(BEHAVIOUR_WANTS_ROUTE, 25)              /* waits for a path search */                                  \
    FLAG(BEHAVIOUR_FALLS_SHORT, 26)              /* its route ends short of a target that it cannot reach */    \
    FLAG(BEHAVIOUR_SCRAPED, 27)                  /* has met a wall since the navigator last looked */           \
    FLAG(BEHAVIOUR_IDLE_WALK, 28)                /* walks to its goal, idle or as a strayed escort */           \
    FIELD(BEHAVIOUR_SWERVE, 29, 2, SIGNED(1))    /* 1 or -1 while it turns right or left to get out of a jam */ \
    FLAG(BEHAVIOUR_ESCORTS, 31)                  /* keeps near its order's target */

/* The values of BEHAVIOUR_STEERING: what the point at steer_x and steer_z is. */
CONSTANT(STEER_NONE, 0);   /* nothing: the unit stands */
CONSTANT(STEER_GOAL, 1);   /* its goal */
CONSTANT(STEER_TARGET, 2); /* its target */
CONSTANT(STEER_ROUTE, 3);  /* a corner of its own route */
CONSTANT(STEER_FIELD, 4);  /* a corner from its move group's flow field */
CONSTANT(STEER_GUESS, 5);  /* a point toward its goal, until pathfinding has a better one */

CONSTANT(QUEUED_STALL, 32); /* the stall rises no further while a unit only waits behind its friends */
CONSTANT(MAX_STALL, 127);
CONSTANT(DETOUR_TICKS, 7);
PACKED_WORD(BEHAVIOUR_FIELDS);

/* A unit's footing decides who gives way when two touch. */
CONSTANT(FOOTING_IDLE, 0);
CONSTANT(FOOTING_WALKING, 1);
CONSTANT(FOOTING_PLANTED, 2); /* holding, firing or immobile */

#define VELOCITY_FIELDS(FIELD, FLAG)                                                                \
    FIELD(VELOCITY_HEADING_X, 0, 9, SIGNED(255)) /* a unit vector, in which 255 is 1 */             \
    FIELD(VELOCITY_HEADING_Z, 9, 9, SIGNED(255))                                                    \
    FIELD(VELOCITY_SPEED, 18, 9, RULES_MAX_SPEED / TICKS_PER_SECOND + 1) /* in this tick */         \
    FIELD(VELOCITY_FOOTING, 27, 2, FOOTING_PLANTED)                                                 \
    FLAG(VELOCITY_IS_STEADY, 29) /* it stands, or is up to speed and far from its steering point */ \
    FLAG(VELOCITY_WARY, 30)      /* its target cannot hurt it, so it keeps looking for a better one */
PACKED_WORD(VELOCITY_FIELDS);

/* What collision avoidance needs to know of a neighbour, besides its position. */
#define NEIGHBOUR_FIELDS(FIELD, FLAG)                                                                                 \
    FIELD(NEIGHBOUR_RADIUS, 0, 12, RULES_MAX_RADIUS)                                                                  \
    FIELD(NEIGHBOUR_TEAM, 12, 5, MAX_PLAYERS)                                                                         \
    FIELD(NEIGHBOUR_FOOTING, 17, 2, FOOTING_PLANTED)                                                                  \
    FLAG(NEIGHBOUR_TRADES, 19)                    /* would trade its formation slot with another of its move group */ \
    FIELD(NEIGHBOUR_HEADING_X, 20, 6, SIGNED(31)) /* a unit vector, in which 32 is 1 */                               \
    FIELD(NEIGHBOUR_HEADING_Z, 26, 6, SIGNED(31))
PACKED_WORD(NEIGHBOUR_FIELDS);

CONSTANT(SPEED_LIMIT, 12 * ONE); /* by the second, on any terrain */
STATIC_CHECK(SPEED_LIMIT - RULES_MAX_SPEED == 0);
CONSTANT(MAX_MOVE_GROUPS, 1 << 16);
#define MOVEMENT_FIELDS(FIELD, FLAG)                                                                                  \
    FIELD(MOVE_GROUP_INDEX, 0, 16, MAX_MOVE_GROUPS - 1) /* in World.move_groups, or 0 */                              \
    FIELD(MOVE_GROUP_SPEED, 16, 14, RULES_MAX_SPEED)    /* the unit's speed under its present order, by the second */ \
    FLAG(TARGET_CHOSEN, 30)  /* combat/retarget.c chose its target, so the target pass leaves it alone */             \
    FLAG(TARGET_CUT_OFF, 31) /* a cliff stops its blows, though its target is in range */
PACKED_WORD(MOVEMENT_FIELDS);

/* How far a unit moved in the last tick. */
#define STEP_FIELDS(FIELD, FLAG)                                                                             \
    FIELD(STEP_X, 0, 14, SIGNED(ONE))                                                                        \
    FLAG(STEP_IS_DUE, 14) /* it has a new steering point; or, after the steer pass, is to take a new step */ \
    FIELD(STEP_Z, 15, 15, SIGNED(ONE))                                                                       \
    FLAG(STEP_IS_STEADY, 30)   /* it may be taken once more without a look at the neighbours */              \
    FLAG(STEP_LEAVES_PILE, 31) /* see PILED */
PACKED_WORD(STEP_FIELDS);

/* The words of a unit type in `types`, with one player's upgrades. */
CONSTANT(TYPE_RANGE, 0); /* from the unit's centre to its target's edge */
CONSTANT(TYPE_SIGHT, 1);
CONSTANT(TYPE_LEASH, 2);
CONSTANT(TYPE_LAYER, 3); /* the nav_layer_number of its class and size */
CONSTANT(TYPE_WALL_MARGIN, 4);
CONSTANT(TYPE_STIFFNESS, 5);  /* 64 × the share of its speed that it gives up for each unit of overlap ahead */
CONSTANT(TYPE_SPARES, 6);     /* the SEEN_ flags of what the target pass leaves alone */
CONSTANT(TYPE_HALF_WIDTH, 7); /* of its footprint when not turned, or 0 */
CONSTANT(TYPE_HALF_DEPTH, 8);
CONSTANT(TYPE_WALL_RANGE, 9);      /* from its centre, or from its own footprint, to a target's footprint */
CONSTANT(TYPE_TERRAIN_SPEEDS, 10); /* for each TerrainKind, the share of its speed that it has there */
CONSTANT(TYPE_WORDS, TYPE_TERRAIN_SPEEDS + 29);
CONSTANT(MAX_LAYERS, 64);
CONSTANT(KINDS_LAYER, 0); /* in place of moves, it has each tile's TerrainKind; only with has_terrain_speeds */
/* In a game with gates, the layers of moves have them all open, and are followed by one for each size of node. */
CONSTANT(GATE_LAYERS, 4);
CONSTANT(GATE_OF_NOBODY, 31);
STATIC_CHECK(GATE_OF_NOBODY - MAX_PLAYERS > 0);
#define GATE_FIELDS(FIELD, FLAG)                                                             \
    FIELD(GATE_TEAM, 0, 5, GATE_OF_NOBODY) /* the only team that may enter the node, or 0 */ \
    FLAG(GATE_IS_NEAR, 5)                  /* under the node, or one of its neighbours */
PACKED_WORD(GATE_FIELDS);

/* What a unit asks of the serial passes in this tick. Requests are kept by slot and served in slot order, so the order
 * of rows has no effect on the result. */
#define REQUEST_FIELDS(FIELD, FLAG)                                                                              \
    FLAG(REQUEST_FIRE, 0)      /* its target is in range and its weapon is ready */                              \
    FLAG(REQUEST_ARRIVED, 1)   /* it has reached its goal */                                                     \
    FLAG(REQUEST_TRADE, 2)     /* it wants to trade formation slots with trade_with */                           \
    FLAG(REQUEST_ROUTE, 3)     /* it needs a path search */                                                      \
    FLAG(REQUEST_FIELD, 4)     /* it needs more of its move group's flow field */                                \
    FLAG(REQUEST_MARK, 5)      /* scratch, for a pass that visits some units in slot order and then clears it */ \
    FLAG(REQUEST_DEATH, 6)     /* it dies in this tick */                                                        \
    FLAG(REQUEST_VOLLEY, 7)    /* it is a gunner, and some of its weapons are to fire */                         \
    FLAG(REQUEST_RETARGET, 12) /* it needs a target that it can get at */                                        \
    FLAG(REQUEST_SLAIN, 8)     /* its death counts as a loss */
PACKED_WORD(REQUEST_FIELDS);
STATIC_CHECK((0 REQUEST_FIELDS(OR_FIELD, OR_FLAG)) < 1 << 16);

/* These read and write packed words. They are macros so that they serve a SIMD Int and a plain int alike. */
#define field_mask(field) ((1 << ((field)&31)) - 1)
#define field_of(word, field) (((word) >> ((field) >> 5)) & field_mask(field))
#define signed_field_of(word, field) (shifted_up(word, 32 - ((field) >> 5) - ((field)&31)) >> (32 - ((field)&31)))
#define as_field(value, field) (((value)&field_mask(field)) << ((field) >> 5))
#define with_field(word, field, value) (((word) & ~as_field(-1, field)) | as_field(value, field))
#define has(word, flags) (~equal((word) & (flags), 0))
/* Whether it is this unit's turn for work that is staggered over STAGGER_TICKS. */
#define is_due(id, tick) equal(((id) + (tick)) & (STAGGER_TICKS - 1), 0)

#endif
