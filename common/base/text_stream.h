// A string of any length, built up with stdio.
#pragma once

#include <stdio.h>

typedef struct {
    FILE *file;
    char *text;
    size_t length;
} TextStream;

// Returns the file to print to. `stream` must stay where it is until it is finished.
FILE *text_stream_start(TextStream *stream);

// All that was printed, to be freed.
char *text_stream_finish(TextStream *stream);
