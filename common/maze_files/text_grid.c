#include "common/maze_files/text_grid.h"

#include "common/base/memory.h"

#include <utf8proc.h>

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TAB_STOP = 8, BYTE_ORDER_MARK = 0xFEFF, DOS_END_OF_FILE = 0x1A };

// The first row that fits counts.
static const struct {
    int32_t first, last;
    char likeness;
} likenesses[] = {
    {0x00A0, 0x00A0, ' '},                        // The no-break space that web pages leave behind.
    {0x00B7, 0x00B7, '.'},                        // A middle dot.
    {0x2010, 0x2015, '-'},                        // Hyphens and dashes.
    {0x2500, 0x2501, '-'}, {0x2550, 0x2550, '-'}, // Horizontal lines,
    {0x2502, 0x2503, '|'}, {0x2551, 0x2551, '|'}, // vertical ones,
    {0x2500, 0x257F, '+'},                        // and the other box-drawing characters.
    {0x2588, 0x2588, '#'}, {0x2592, 0x2593, '#'}, {0x25A0, 0x25A0, '#'}, // Dark blocks.
};

static char likeness_of(int32_t code) {
    if (code >= ' ' && code <= '~') {
        return (char)code;
    }
    for (size_t i = 0; i < COUNT_OF(likenesses); i++) {
        if (code >= likenesses[i].first && code <= likenesses[i].last) {
            return likenesses[i].likeness;
        }
    }
    return OTHER_CHARACTER;
}

// Converts the bytes of one line, and adds it to the grid. `out` has room for it.
static bool add_line(TextGrid *grid, const char *bytes, const char *end, char *out,
                     Problem *problem) {
    FileLine line = {.text = out};
    while (bytes < end) {
        int32_t code = -1;
        utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)bytes, end - bytes, &code);
        bytes += size > 0 ? size : 1;
        if (code == '\t') {
            int spaces = TAB_STOP - line.typed_length % TAB_STOP;
            memset(out + line.typed_length, ' ', spaces);
            line.typed_length += spaces;
        } else if (code == BYTE_ORDER_MARK || code == DOS_END_OF_FILE) {
            continue;
        } else if (code >= 0 && code < ' ') {
            return text_grid_problem(
                problem, grid->line_count, line.typed_length,
                "the byte %d is not text. Save the maze as a PNG, or as UTF-8 text", (int)code);
        } else {
            out[line.typed_length++] = likeness_of(code);
            line.length = out[line.typed_length - 1] != ' ' ? line.typed_length : line.length;
        }
    }
    grid->lines[grid->line_count++] = line;
    return true;
}

// A file that has been converted twice has two carriage returns before each line feed.
static const char *skip_line_ending(const char *at, const char *end) {
    static const char *const endings[] = {"\r\r\n", "\r\n", "\n", "\r"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        size_t length = strlen(endings[i]);
        if ((size_t)(end - at) >= length && memcmp(at, endings[i], length) == 0) {
            return at + length;
        }
    }
    return at;
}

bool text_grid_read(TextGrid *grid, const char *bytes, size_t length, Problem *problem) {
    const char *end = bytes + length;
    size_t most_lines = 1;
    size_t most_columns = length + 1;
    for (const char *at = bytes; at < end; at++) {
        most_lines += *at == '\n' || *at == '\r';
        most_columns += *at == '\t' ? TAB_STOP : 0;
    }
    *grid = (TextGrid){.lines = memory_allocate(most_lines, sizeof(FileLine)),
                       .columns = memory_allocate(most_columns, 1)};
    for (char *out = grid->columns; bytes < end;) {
        const char *line_end = bytes;
        while (line_end < end && *line_end != '\n' && *line_end != '\r') {
            line_end++;
        }
        if (!add_line(grid, bytes, line_end, out, problem)) {
            text_grid_destroy(grid);
            return false;
        }
        out += grid->lines[grid->line_count - 1].typed_length + 1;
        bytes = skip_line_ending(line_end, end);
    }
    return true;
}

void text_grid_destroy(TextGrid *grid) {
    free(grid->lines);
    free(grid->columns);
    *grid = (TextGrid){0};
}

FileLine text_grid_line(const TextGrid *grid, int line) {
    return line >= 0 && line < grid->line_count ? grid->lines[line] : (FileLine){.text = ""};
}

char text_grid_at(const TextGrid *grid, int line, int column) {
    FileLine found = text_grid_line(grid, line);
    return (char)(column >= 0 && column < found.length ? found.text[column] : ' ');
}

int file_line_indent(FileLine line) {
    return (int)strspn(line.text, " ");
}

int file_line_count_words(FileLine line) {
    enum { SHORTEST_WORD = 3 };
    int words = 0;
    int letters = 0;
    bool has_small_letter = false;
    for (int i = 0; i <= line.length; i++) {
        if (isalpha(line.text[i]) || line.text[i] == OTHER_CHARACTER) {
            letters++;
            has_small_letter |= !isupper(line.text[i]);
        } else {
            words += letters >= SHORTEST_WORD && has_small_letter;
            letters = 0;
            has_small_letter = false;
        }
    }
    return words;
}

bool text_grid_problem(Problem *problem, int line, int column, const char *format, ...) {
    Problem cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    return problem_set(problem, "line %d, column %d: %s", line + 1, column + 1, cause.text);
}

bool text_grid_expected(const TextGrid *grid, int line, int column, const char *wanted,
                        Problem *problem) {
    char character = text_grid_at(grid, line, column);
    const char *found = (char[]){'"', character, '"', '\0'};
    if (line >= grid->line_count) {
        found = "the end of the file";
    } else if (column >= grid->lines[line].length) {
        found = "the end of the line";
    } else if (character == ' ') {
        found = "a space";
    } else if (character == OTHER_CHARACTER) {
        found = "a character that is not ASCII";
    }
    return text_grid_problem(problem, line, column, "expected %s, but found %s", wanted, found);
}
