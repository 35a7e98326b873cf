/* A graph of several lines over time. */
#pragma once

#include "ui/paint.h"

typedef struct ChartLine {
    const int32_t *samples; /* none is negative */
    Colour colour;
} ChartLine;

typedef struct Chart {
    const ChartLine *lines; /* the last lies on top */
    int line_count, sample_count;
    float period_seconds; /* from one sample to the next */
} Chart;

/* The axes start at 0 and end on round numbers. Under the pointer it shows each line's value. */
void ui_chart(Ui *ui, Rect rect, const char *name, const Chart *chart);
