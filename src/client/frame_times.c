#include "client/frame_times.h"

#include "ui/paint.h"

#include <math.h>

void frame_times_note(FrameTimes *times, double seconds) {
    if (times->count)
        times->ms[(times->count - 1) % FRAME_TIMES_KEPT] = (float)(1000 * (seconds - times->last_seconds));
    times->count++;
    times->last_seconds = seconds;
}

float frame_times_mean_ms(const FrameTimes *times) {
    float sum = 0;
    for (int i = 0; i < FRAME_TIMES_KEPT; i++) sum += times->ms[i];
    return sum / fmaxf(fminf((float)(times->count - 1), FRAME_TIMES_KEPT), 1);
}

float frame_times_worst_ms(const FrameTimes *times) {
    float worst = 0;
    for (int i = 0; i < FRAME_TIMES_KEPT; i++) worst = fmaxf(worst, times->ms[i]);
    return worst;
}

static void declare_bars(const FrameTimes *times, Ui *ui, Rect rect) {
    const float slow_ms = 1000.0F / 29;
    float top_ms = fmaxf(frame_times_worst_ms(times), slow_ms);
    float width = rect.width / FRAME_TIMES_KEPT;
    for (int i = 0; i < FRAME_TIMES_KEPT; i++) {
        float ms = times->ms[(times->count + FRAME_TIMES_KEPT - 1 + i) % FRAME_TIMES_KEPT];
        float height = rect.height * ms / top_ms;
        ui_box(ui, (Rect){rect.x + width * (float)i, rect.y + rect.height - height, width, height}, 0,
               ms > slow_ms ? THEME_BAD : THEME_GOOD);
    }
}

void frame_times_declare(const FrameTimes *times, Ui *ui, const Gpu *gpu) {
    enum { WIDTH = 256, HEIGHT = 106, LINE = 18 };
    static const LabelStyle SMALL = {.size = TEXT_SMALL};
    Rect rest = rect_anchor(rect_inset(ui->screen, THEME_GAP, THEME_GAP), ANCHOR_LEFT, WIDTH, HEIGHT);
    ui_box(ui, rest, 4, colour_faded(THEME_WELL, 0.85F));
    rest = rect_inset(rest, 8, 6);
    float mean = frame_times_mean_ms(times);
    ui_label(ui, rect_cut_top(&rest, LINE, 0),
             TR(ui, "{1} a second, {2} ms, at worst {3}", words_figures(ui, "%.0f", mean > 0 ? 1000 / mean : 0),
                words_figures(ui, "%.1f", mean), words_figures(ui, "%.0f", frame_times_worst_ms(times))),
             SMALL);
    if (gpu) {
        GpuCounts counts = gpu_counts(gpu);
        ui_label(ui, rect_cut_top(&rest, LINE, 0),
                 TR(ui, "{1} draws, {2} triangles", words_number(ui, counts.draws),
                    words_number(ui, (int32_t)counts.triangles)),
                 SMALL);
        ui_label(ui, rect_cut_top(&rest, LINE, 2), words_verbatim(gpu_name(gpu)), SMALL);
    }
    declare_bars(times, ui, rest);
}
