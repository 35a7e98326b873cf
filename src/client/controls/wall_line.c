#include "client/controls/wall_line.h"

#include "view/query.h"
#include "view/site.h"

/* How many tiles two boxes share along each axis: 0 where they touch, and less where there is a gap. */
static Tile shared_span(TileBox a, TileBox b) {
    return (Tile){int_min(a.x1, b.x1) - int_max(a.x0, b.x0), int_min(a.z1, b.z1) - int_max(a.z0, b.z0)};
}

/* A corner alone does not count. */
static bool are_joined(TileBox a, TileBox b) {
    Tile span = shared_span(a, b);
    return span.x >= 0 && span.z >= 0 && span.x + span.z > 0;
}

static TileBox moved(TileBox box, int32_t x, int32_t z) {
    return (TileBox){box.x0 + x, box.z0 + z, box.x1 + x, box.z1 + z};
}

static bool is_piece_at(const WallLine *line, int32_t type, int player, Point at, bool turned, TileBox area,
                        TileBox *piece) {
    /* A piece that lies across the line is an obstacle like any other. */
    if (type != line->type || turned != (line->turned && type_can_turn(&line->rules->types[type])) ||
        line->view->teams[player] != line->view->teams[line->view->player])
        return false;
    TileBox box = site_box(&line->rules->types[type], at, turned);
    /* A plan that this order replaces is not among the taken tiles. */
    if (!boxes_overlap(box, area) || !bit_grid_get(line->taken, box.x0, box.z0)) return false;
    *piece = box;
    return true;
}

/* Finds a friendly building of the line's type, built or planned, that overlaps `area`. */
static bool find_piece(const WallLine *line, TileBox area, TileBox *piece) {
    if (site_is_free(line->terrain, line->taken, area)) return false;
    const ViewUnits *units = &line->view->units;
    for (int32_t row = 0; row < units->count; row++)
        if (is_piece_at(line, units->type[row], units->player[row], units->at[row],
                        view_detail(line->view, units->id[row])->turned, area, piece))
            return true;
    for (const ViewSite *plan = line->view->planned; plan < line->view->planned + line->view->planned_count; plan++)
        if (is_piece_at(line, plan->type, plan->player, plan->at, plan->turned, area, piece)) return true;
    return false;
}

static bool overlaps_line(const WallLine *line, TileBox site) {
    for (int i = 0; i < line->count; i++)
        if (boxes_overlap(site, line->sites[i])) return true;
    return false;
}

static bool is_vacant(const WallLine *line, TileBox site) {
    return !overlaps_line(line, site) && site_fits(line->terrain, line->taken, &line->rules->types[line->type], site);
}

static void add_site(WallLine *line, TileBox site) {
    if (line->count < MAX_ROW && !overlaps_line(line, site)) line->sites[line->count++] = site;
}

/* Finds a free site that shares an edge with both boxes. */
static bool find_link(const WallLine *line, TileBox from, TileBox to, TileBox *site) {
    for (int32_t z = from.z0 - from.z1; z <= from.z1 - from.z0; z++)
        for (int32_t x = from.x0 - from.x1; x <= from.x1 - from.x0; x++) {
            *site = moved(from, x, z);
            if (are_joined(*site, from) && are_joined(*site, to) && is_vacant(line, *site)) return true;
        }
    return false;
}

/* Closes a gap that is too narrow for a building, with one or two that stand beside it. */
static void bridge(WallLine *line, TileBox from, TileBox to) {
    TileBox last;
    if (are_joined(from, to)) return;
    if (find_link(line, from, to, &last)) {
        add_site(line, last);
        return;
    }
    for (int32_t z = from.z0 - from.z1; z <= from.z1 - from.z0; z++)
        for (int32_t x = from.x0 - from.x1; x <= from.x1 - from.x0; x++) {
            TileBox first = moved(from, x, z);
            if (!are_joined(first, from) || !is_vacant(line, first) || !find_link(line, first, to, &last)) continue;
            add_site(line, first);
            add_site(line, last);
            return;
        }
}

/* Of the sites that share an edge with `last` and do not pass `end`, finds the one nearest to the straight line. It
 * never steps back along either axis, so no two sites overlap. */
static bool find_next(TileBox start, TileBox end, TileBox last, TileBox *next) {
    Point way = {end.x0 - start.x0, end.z0 - start.z0};
    Tile sign = {way.x < 0 ? -1 : 1, way.z < 0 ? -1 : 1};
    Tile size = {last.x1 - last.x0, last.z1 - last.z0};
    Tile left = {(end.x0 - last.x0) * sign.x, (end.z0 - last.z0) * sign.z};
    int64_t least = INT64_MAX;
    for (int32_t z = int_min(size.z, left.z); z >= 0; z--)
        for (int32_t x = int_min(size.x, left.x); x >= 0; x--) {
            if ((x == size.x) == (z == size.z)) continue;
            TileBox site = moved(last, x * sign.x, z * sign.z);
            int64_t off = point_cross(way, (Point){site.x0 - start.x0, site.z0 - start.z0});
            if (off * off >= least) continue;
            least = off * off;
            *next = site;
        }
    return least != INT64_MAX;
}

/* The piece under the pointer, or else the site there. */
static TileBox end_at(const WallLine *line, Point at) {
    Tile tile = tile_at(at);
    TileBox site = site_box(&line->rules->types[line->type], at, line->turned);
    if (!find_piece(line, (TileBox){tile.x, tile.z, tile.x + 1, tile.z + 1}, &site)) find_piece(line, site, &site);
    return site;
}

void wall_line_lay(WallLine *line, Point from, Point to) {
    TileBox pointed = site_box(&line->rules->types[line->type], from, line->turned);
    line->count = 0;
    if (!point_equal(from, to)) {
        TileBox start = end_at(line, from);
        TileBox end = end_at(line, to);
        TileBox last = start;
        TileBox piece;
        if (!find_piece(line, start, &piece)) add_site(line, start);
        /* A piece that stands askew may lead back, so the steps are counted. */
        TileBox next = start;
        for (int step = 0; step < 4 * MAX_ROW && find_next(start, end, last, &next); step++) {
            if (find_piece(line, next, &next))
                bridge(line, last, next);
            else
                add_site(line, next);
            last = next;
        }
        if (find_piece(line, end, &piece)) bridge(line, last, piece);
    }
    if (!line->count) add_site(line, pointed);
}
