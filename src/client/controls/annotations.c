#include "client/controls/annotations.h"

#include "view/rule_queries.h"

/* In a larger selection, the rings of units that move would hide the ground. */
enum { MAX_RINGED_MOVERS = 8 };
/* A cast may reach across the map, and then a ring tells nothing. */
enum { LONGEST_RINGED_CAST = 64 * FIXED_ONE };

static const Colour TOO_NEAR = COLOUR_ALPHA(0xff6a4a, 150);
static const Colour RANGE = COLOUR_ALPHA(0xffe6a8, 190);
static const Colour MARK = COLOUR(0xffd95e);
static const Colour ENEMY_RANGE = COLOUR_ALPHA(0xff6a4a, 190);

int32_t annotations_choose_followed(const Selection *selection, const View *view, UnitId followed[MAX_FOLLOWED]) {
    /* The least id in each of a few buckets, since the order of rows changes with every tick. */
    UnitId least[MAX_FOLLOWED] = {0};
    int32_t count = 0;
    for (int32_t i = 0; i < selection->count; i++) {
        UnitId id = selection->ids[i];
        UnitId *bucket = &least[selection->count <= MAX_FOLLOWED ? i : unit_slot(id) % MAX_FOLLOWED];
        if (selection->rules->types[view->units.type[selection->rows[i]]].speed && (!*bucket || id < *bucket))
            *bucket = id;
    }
    for (int i = 0; i < MAX_FOLLOWED; i++)
        if (least[i]) followed[count++] = least[i];
    return count;
}

static void add_line(Annotations *annotations, Point from, Point to, Colour colour, PinShape shape) {
    annotations->lines[annotations->line_count] = (GuideLine){from, to, colour_faded(colour, 0.7F)};
    annotations->pins[annotations->line_count++] = (Pin){to, colour, shape};
}

static void add_ring(Annotations *annotations, GuideRing ring) {
    if (annotations->ring_count < MAX_RINGS) annotations->rings[annotations->ring_count++] = ring;
}

/* One unit's waypoints. */
typedef struct Course {
    const Waypoint *first, *last;
} Course;

static bool is_telling(Course course) {
    return course.first != course.last || course.first->order == ORDER_PATROL || course.first->order == ORDER_BUILD ||
           order_has((int32_t)course.first->order, ORDER_ESCORTS);
}

/* Units that were sent together need only one line between them. */
static bool runs_beside(Course course, Course other) {
    enum { BESIDE = 10 * FIXED_ONE };
    if (course.last - course.first != other.last - other.first) return false;
    for (const Waypoint *a = course.first, *b = other.first; a <= course.last; a++, b++)
        if (a->order != b->order || a->order == ORDER_BUILD || !point_within(a->to, b->to, BESIDE)) return false;
    return true;
}

static void add_waypoints(Annotations *annotations, const Selection *selection, const Waypoints *waypoints,
                          bool shift) {
    const Waypoint *end = waypoints->items + waypoints->count;
    Course shown[MAX_FOLLOWED];
    int count = 0;
    for (const Waypoint *point = waypoints->items; point < end && count < MAX_FOLLOWED; point++) {
        Course course = {.first = point};
        while (point + 1 < end && point[1].unit == point->unit) point++;
        course.last = point;
        bool wanted = (shift || is_telling(course)) && selection->by_slot[unit_slot(point->unit)] == point->unit;
        for (int i = 0; i < count; i++) wanted &= !runs_beside(course, shown[i]);
        if (!wanted) continue;
        shown[count++] = course;
        for (const Waypoint *leg = course.first; leg <= course.last; leg++)
            add_line(annotations, leg->from, leg->to, order_colour(leg->order), PIN_DOT);
    }
}

/* A ring for each range of a unit's weapons, and for each minimum range. One that moves shows them only where it has a
 * minimum, since otherwise it walks into range by itself. */
static void add_ranges(Annotations *annotations, const Rules *rules, const View *view, const ViewUnit *unit) {
    const UnitType *type = &rules->types[unit->type];
    const Weapon *weapons[RULES_MAX_WEAPONS_OF_A_UNIT];
    int count = view_weapons(rules, type, unit->detail, weapons);
    for (int i = 0; i < count; i++) {
        const Weapon *weapon = weapons[i];
        if (type->speed && !weapon->min_range) continue;
        Fixed most = int_min(view_stat(view, rules, unit, STAT_RANGE, weapon, weapon->range), RULES_MAX_RANGE);
        Fixed least = weapon->min_range ? view_stat(view, rules, unit, STAT_MIN_RANGE, weapon, weapon->min_range) : 0;
        Colour colour = unit->player == view->player ? RANGE : ENEMY_RANGE;
        add_ring(annotations, (GuideRing){unit->at, type->radius + most, .colour = colour});
        if (least) add_ring(annotations, (GuideRing){unit->at, type->radius + least, TOO_NEAR, .filled = true});
    }
}

static void add_planned_ranges(Annotations *annotations, const Rules *rules, const View *view, int32_t type, Point at) {
    ViewUnit plan = {.at = at, .detail = &(ViewDetail){0}, .type = (uint16_t)type, .player = (uint8_t)view->player};
    add_ranges(annotations, rules, view, &plan);
}

/* The area under the pointer, and how far the first few casters reach without walking. */
static void add_cast(Annotations *annotations, const Controls *controls, const View *view, const Point *pointer) {
    const Selection *selection = &controls->selection;
    const Ability *ability = &controls->rules->abilities[controls->mode.subject];
    Colour colour = order_colour(ORDER_CAST);
    Fixed area = ability_shown_area(ability);
    if (pointer && (area || !ability->targets))
        add_ring(annotations, (GuideRing){*pointer, int_max(area, FIXED_HALF), colour, true});
    for (int32_t i = 0; i < selection->count && selection->count <= MAX_RINGED_MOVERS; i++) {
        ViewUnit caster = view_unit(view, selection->rows[i]);
        if (!view_ability(caster.detail, controls->mode.subject)) continue;
        Fixed range = view_stat(view, controls->rules, &caster, STAT_CAST_RANGE, ability, ability->range);
        if (range > LONGEST_RINGED_CAST) continue;
        add_ring(annotations, (GuideRing){caster.at, controls->rules->types[caster.type].radius + range,
                                          .colour = colour_faded(colour, 0.6F)});
    }
}

static void add_selected(Annotations *annotations, const Controls *controls, const View *view) {
    const Selection *selection = &controls->selection;
    const Rules *rules = selection->rules;
    const ViewUnit *inspected = &selection->inspected;
    int rallies = 0;
    if (inspected->id) add_ranges(annotations, rules, view, inspected);
    for (int32_t i = 0; i < selection->count; i++) {
        int32_t row = selection->rows[i];
        const UnitType *type = &rules->types[view->units.type[row]];
        if (type->speed ? selection->count <= MAX_RINGED_MOVERS : annotations->ring_count < MAX_RINGS) {
            ViewUnit unit = view_unit(view, row);
            add_ranges(annotations, rules, view, &unit);
        }
        if (!type->makes.count) continue;
        const ViewDetail *detail = view_detail(view, selection->ids[i]);
        int feeds = control_groups_member(&controls->control_groups, selection->ids[i]).feeds;
        const ControlGroup *fed = feeds ? &controls->control_groups.groups[feeds - 1] : NULL;
        if (rallies == MAX_RALLIES || !(detail->has_rally || (fed && fed->count))) continue;
        rallies++;
        if (fed && fed->count)
            add_line(annotations, view->units.at[row], fed->at, order_colour(ORDER_ATTACK_MOVE), PIN_FLAG);
        else
            add_line(annotations, view->units.at[row], detail->rally, order_colour(ORDER_MOVE), PIN_FLAG);
    }
}

void annotations_collect(Annotations *annotations, const Controls *controls, const View *view,
                         const Waypoints *waypoints, const Point *pointer, bool shift) {
    const Rules *rules = controls->rules;
    const Placement *placement = &controls->placement;
    annotations->line_count = annotations->ring_count = 0;
    if (pointer && controls->gesture.dragged && controls_gesture_orders(controls) && controls->selection.count &&
        !placement->count && !controls->gesture.orders_area)
        add_line(annotations, controls->gesture.ground, *pointer,
                 order_colour(card_button_is(&controls->mode, COMMAND_ATTACK) ? ORDER_ATTACK_MOVE : ORDER_MOVE),
                 PIN_DOT);
    if (card_button_is(&controls->mode, COMMAND_CAST)) add_cast(annotations, controls, view, pointer);
    for (const Ghost *ghost = placement->ghosts; ghost < placement->ghosts + placement->count; ghost++)
        if (placement->count == 1 || !(ghost->blocked || ghost->refused))
            add_planned_ranges(annotations, rules, view, ghost->type, ghost->at);
    for (const ViewSite *site = view->planned; site < view->planned + view->planned_count; site++)
        if (site->player == view->player) add_planned_ranges(annotations, rules, view, site->type, site->at);
    if (waypoints) add_waypoints(annotations, &controls->selection, waypoints, shift);
    add_selected(annotations, controls, view);
}

void annotations_add_marks(Annotations *annotations, const MissionLog *mission_log, double seconds) {
    Fixed radius = (Fixed)((1.5 + 0.2 * sin(3 * seconds)) * FIXED_ONE);
    for (int32_t i = 0; i < mission_log->mark_count; i++)
        add_ring(annotations, (GuideRing){mission_log->marks[i].at, radius, MARK, true});
}
