#include "client/controls/annotations.h"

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

static void add_range(Annotations *annotations, const Rules *rules, const View *view, int32_t type, int player,
                      Point at) {
    const UnitType *tower = &rules->types[type];
    if (!tower->weapon || tower->speed) return;
    bool own = player == view->player;
    Fixed bonus = own ? economy_change(&view->economy, rules, tower, STAT_RANGE, tower->weapon).add : 0;
    add_ring(annotations,
             (GuideRing){at, tower->radius + tower->weapon->range + bonus, .colour = own ? RANGE : ENEMY_RANGE});
}

static void add_selected(Annotations *annotations, const Selection *selection, const View *view) {
    const Rules *rules = selection->rules;
    const ViewUnit *inspected = &selection->inspected;
    int rallies = 0;
    if (inspected->id) add_range(annotations, rules, view, inspected->type, inspected->player, inspected->at);
    for (int32_t i = 0; i < selection->count; i++) {
        int32_t row = selection->rows[i];
        const UnitType *type = &rules->types[view->units.type[row]];
        if (!type->speed) add_range(annotations, rules, view, view->units.type[row], view->player, view->units.at[row]);
        if (!type->makes.count) continue;
        const ViewDetail *detail = view_detail(view, selection->ids[i]);
        if (detail->has_rally && rallies++ < MAX_RALLIES)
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
    if (pointer && card_button_is(&controls->mode, COMMAND_CAST))
        add_ring(annotations, (GuideRing){*pointer, int_max(rules->abilities[controls->mode.subject].area, FIXED_HALF),
                                          order_colour(ORDER_CAST), true});
    for (const Ghost *ghost = placement->ghosts; ghost < placement->ghosts + placement->count; ghost++)
        if (placement->count == 1 || !(ghost->blocked || ghost->refused))
            add_range(annotations, rules, view, ghost->type, view->player, ghost->at);
    for (const ViewSite *site = view->planned; site < view->planned + view->planned_count; site++)
        if (site->player == view->player) add_range(annotations, rules, view, site->type, site->player, site->at);
    if (waypoints) add_waypoints(annotations, &controls->selection, waypoints, shift);
    add_selected(annotations, &controls->selection, view);
}

void annotations_add_marks(Annotations *annotations, const MissionLog *mission_log, double seconds) {
    Fixed radius = (Fixed)((1.5 + 0.2 * sin(3 * seconds)) * FIXED_ONE);
    for (int32_t i = 0; i < mission_log->mark_count; i++)
        add_ring(annotations, (GuideRing){mission_log->marks[i].at, radius, MARK, true});
}
