#include "cli/trace.h"

#include "view/query.h"

bool trace_begin(Trace *trace, Arena *arena, const Match *match, const char *path, Diag *diag) {
    if (!file_begin(&trace->file, path, diag)) return false;
    trace->view = match_make_view(match, arena);
    (void)fputs("tick,id,player,type,x,z,radius,hp,order\n", trace->file.stream);
    return true;
}

static double tiles(Fixed distance) {
    return (double)distance / FIXED_ONE;
}

bool trace_sample(Trace *trace, const Match *match) {
    const ViewUnits *units = &trace->view.units;
    match_view(match, SPECTATOR, &trace->view);
    for (int32_t slot = 0; slot < trace->view.capacity; slot++) {
        int32_t row = view_row_of_slot(&trace->view, slot);
        if (row == NO_VIEW_ROW) continue;
        const UnitType *type = &match_rules(match)->types[units->type[row]];
        (void)fprintf(trace->file.stream, "%d,%d,%d,%s,%.4f,%.4f,%.4f,%d,%s\n", match_ticks(match), units->id[row],
                      units->player[row], type->name, tiles(units->at[row].x), tiles(units->at[row].z),
                      tiles(type->radius), units->health[row], order_name((Order)units->order[row]));
    }
    return !ferror(trace->file.stream);
}
