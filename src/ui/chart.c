#include "ui/chart.h"

#include "base/fixed.h"

#include <math.h>

enum { MAX_ROWS = 5, LABEL_WIDTH = 54, LABEL_HEIGHT = 20, LEAST_COLUMN_WIDTH = 70, DOT = 8 };

typedef struct Plot {
    const Chart *chart;
    Rect area;
    float top; /* the value at the area's top */
} Plot;

static int32_t highest_sample(const Chart *chart) {
    int32_t highest = 1;
    for (int line = 0; line < chart->line_count; line++)
        for (int i = 0; i < chart->sample_count; i++) highest = int_max(highest, chart->lines[line].samples[i]);
    return highest;
}

/* The least of 1, 2, 5, 10, 20 and so on that reaches `highest` in MAX_ROWS steps. */
static int64_t round_step(int32_t highest) {
    static const int LEADS[] = {1, 2, 5};
    for (int64_t power = 1;; power *= 10)
        for (int i = 0; i < COUNT_OF(LEADS); i++)
            if (LEADS[i] * power * MAX_ROWS >= highest) return LEADS[i] * power;
}

static float plot_x(const Plot *plot, float sample) {
    return plot->area.x + plot->area.width * sample / (float)int_max(plot->chart->sample_count - 1, 1);
}

static float plot_y(const Plot *plot, int64_t value) {
    return plot->area.y + plot->area.height * (1 - (float)value / plot->top);
}

static void draw_values_axis(Ui *ui, const Plot *plot, int64_t step, int64_t rows) {
    for (int64_t row = 0; row <= rows; row++) {
        float y = plot_y(plot, row * step);
        ui_box(ui, (Rect){plot->area.x, y, plot->area.width, 1}, 0, THEME_EDGE);
        ui_label(ui, (Rect){plot->area.x - LABEL_WIDTH, y - LABEL_HEIGHT / 2.0F, LABEL_WIDTH - 6, LABEL_HEIGHT},
                 words_number(ui, row * step), (LabelStyle){TEXT_SMALL, THEME_MUTED, .align = ALIGN_RIGHT});
    }
}

static void draw_time_axis(Ui *ui, const Plot *plot) {
    static const int32_t STEPS[] = {5, 10, 30, 60, 120, 300, 600, 1800};
    float period = plot->chart->period_seconds;
    float length = period * (float)int_max(plot->chart->sample_count - 1, 1);
    float least = length * LEAST_COLUMN_WIDTH / fmaxf(plot->area.width, 1);
    int32_t step = STEPS[0];
    for (int i = 1; (float)step < least; i++) step = i < COUNT_OF(STEPS) ? STEPS[i] : 2 * step;
    for (int32_t seconds = 0; (float)seconds <= length; seconds += step) {
        Rect label = {plot_x(plot, (float)seconds / period) - LABEL_WIDTH / 2.0F, plot->area.y + plot->area.height + 4,
                      LABEL_WIDTH, LABEL_HEIGHT};
        ui_label(ui, label, words_duration(ui, seconds), (LabelStyle){TEXT_SMALL, THEME_MUTED, .align = ALIGN_CENTRE});
    }
}

static void draw_line(Ui *ui, const Plot *plot, const ChartLine *line) {
    for (int i = 1; i < plot->chart->sample_count; i++)
        ui_line(ui, plot_x(plot, (float)i - 1), plot_y(plot, line->samples[i - 1]), plot_x(plot, (float)i),
                plot_y(plot, line->samples[i]), 2.5F, line->colour);
}

static void draw_reading(Ui *ui, const Plot *plot, float pointer_x) {
    const Chart *chart = plot->chart;
    float share = (pointer_x - plot->area.x) / plot->area.width;
    int sample = int_clamp((int)lroundf(share * (float)(chart->sample_count - 1)), 0, chart->sample_count - 1);
    float x = plot_x(plot, (float)sample);
    ui_box(ui, (Rect){x, plot->area.y, 1, plot->area.height}, 0, THEME_MUTED);

    enum { WIDTH = 88 };
    Rect box = {share > 0.5F ? x - WIDTH - THEME_GAP : x + THEME_GAP, plot->area.y, WIDTH,
                (float)(chart->line_count + 1) * LABEL_HEIGHT};
    ui_box(ui, rect_inset(box, 0, -2), THEME_CORNER, THEME_CONTROL);
    box = rect_inset(box, THEME_GAP, 0);
    ui_label(ui, rect_cut_top(&box, LABEL_HEIGHT, 0),
             words_duration(ui, (int32_t)((float)sample * chart->period_seconds)),
             (LabelStyle){TEXT_SMALL, THEME_MUTED, .align = ALIGN_RIGHT});
    for (int i = 0; i < chart->line_count; i++) {
        Rect row = rect_cut_top(&box, LABEL_HEIGHT, 0);
        ui_box(ui, rect_anchor(row, ANCHOR_LEFT, DOT, DOT), DOT, chart->lines[i].colour);
        ui_label(ui, row, words_number(ui, chart->lines[i].samples[sample]),
                 (LabelStyle){TEXT_SMALL, .align = ALIGN_RIGHT});
    }
}

void ui_chart(Ui *ui, Rect rect, const char *name, const Chart *chart) {
    ui_box(ui, rect, THEME_CORNER, THEME_WELL);
    Rect area = {rect.x + LABEL_WIDTH + 4, rect.y + 16, rect.width - LABEL_WIDTH - 28, rect.height - LABEL_HEIGHT - 24};
    int32_t highest = highest_sample(chart);
    int64_t step = round_step(highest);
    int64_t rows = (highest + step - 1) / step;
    Plot plot = {chart, area, (float)(rows * step)};
    draw_values_axis(ui, &plot, step, rows);
    draw_time_axis(ui, &plot);
    for (int i = 0; i < chart->line_count; i++) draw_line(ui, &plot, &chart->lines[i]);
    UiInteraction touch = ui_claim(ui, ui_id(ui, name, 0), area, 0);
    if (touch.hovered && chart->sample_count) draw_reading(ui, &plot, touch.x);
}
