#include "common/maze_files/maze_series.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/maze/maze_text.h"
#include "common/maze_files/bitmap.h"
#include "common/maze_files/maze_file.h"
#include "common/maze_files/maze_library.h"

#include <sodium.h>

#include <stdlib.h>
#include <string.h>

// A running server loads a folder between two ticks, so these limits keep that to a few seconds.
enum { MAX_CELLS_IN_FOLDER = 1000000, MAX_BYTES_AND_PIXELS_IN_FOLDER = 50000000 };

static MazeDigest digest_of(const Blueprint *blueprint) {
    char *text = blueprint_to_text(blueprint);
    uint8_t hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const uint8_t *)text, strlen(text));
    free(text);
    MazeDigest digest;
    sodium_bin2hex(digest.text, sizeof digest.text, hash, sizeof digest.text / 2);
    return digest;
}

static bool add_file(MazeSeries *series, const char *path, Problem *problem) {
    Blueprint blueprint;
    if (!maze_file_read(path, &blueprint, problem)) {
        return false;
    }
    series->blueprints = memory_resize(series->blueprints, series->count + 1, sizeof(Blueprint));
    series->digests = memory_resize(series->digests, series->count + 1, sizeof(MazeDigest));
    series->blueprints[series->count] = blueprint;
    series->digests[series->count++] = digest_of(&blueprint);
    return true;
}

// A small PNG can hold many pixels, so they are counted before any is decoded.
static bool check_folder_size(const char *path, const MazeListing *listing, Problem *problem) {
    if (listing->is_cut_short) {
        return problem_set(problem, "%.300s holds more than %d mazes, which is the limit.", path,
                           MAX_MAZES_IN_FOLDER);
    }
    size_t size = 0;
    for (int i = 0; i < listing->count && size <= MAX_BYTES_AND_PIXELS_IN_FOLDER; i++) {
        size_t length = 0;
        char *bytes = file_read(listing->entries[i].path.text, MAZE_FILE_LIMIT, &length, problem);
        size += bytes != NULL ? length + bitmap_count_pixels(bytes, length) : 0;
        free(bytes);
    }
    return size <= MAX_BYTES_AND_PIXELS_IN_FOLDER ||
           problem_set(
               problem,
               "The files in %.300s have more than %d bytes and pixels in all, which is "
               "the limit. Split the folder, or save its pictures as text with --print-maze.",
               path, MAX_BYTES_AND_PIXELS_IN_FOLDER);
}

static bool add_folder(MazeSeries *series, const char *path, const MazeListing *listing,
                       Problem *problem) {
    if (!check_folder_size(path, listing, problem)) {
        return false;
    }
    for (int i = 0, cells = 0; i < listing->count; i++) {
        if (listing->entries[i].is_folder) {
            continue;
        }
        if (!add_file(series, listing->entries[i].path.text, problem)) {
            return false;
        }
        const Maze *maze = &series->blueprints[series->count - 1].maze;
        cells += maze->width * maze->height;
        if (cells > MAX_CELLS_IN_FOLDER) {
            return problem_set(problem,
                               "The mazes in %.300s have more than %d cells in all, which is the "
                               "limit. Split the folder.",
                               path, MAX_CELLS_IN_FOLDER);
        }
    }
    return series->count > 0 || problem_set(problem, "The folder %.300s holds no maze.", path);
}

// A bare name means the library's maze whatever the working folder holds, so that it is safe to
// take from the chat. With its extension, it means a file in the working folder first. `out`
// is empty for generated mazes.
static bool find_source(const char *source, const char *data_folder, Path *out, Problem *problem) {
    MazeListing library = maze_listing_of_library(data_folder);
    const MazeEntry *entry = maze_listing_find(&library, source);
    bool is_random = entry == NULL && text_equal_any_case(source, RANDOM_MAZES);
    bool is_known =
        entry != NULL && (text_equal_any_case(entry->name, source) || !file_exists(source));
    text_copy(out->text, sizeof out->text, is_random ? "" : is_known ? entry->path.text : source);
    maze_listing_destroy(&library);
    return is_random || is_known || file_exists(source) || strpbrk(source, "/\\") != NULL ||
           problem_set(problem, "There is no maze, file or folder called %.300s.", source);
}

bool maze_series_load(const char *source, const char *data_folder, MazeSeries *out,
                      Problem *problem) {
    *out = (MazeSeries){0};
    Path path = {""};
    if (source[0] != '\0' && !find_source(source, data_folder, &path, problem)) {
        return false;
    }
    if (path.text[0] == '\0') {
        return true;
    }
    MazeListing listing;
    bool ok = maze_listing_of_folder(path.text, &listing)
                  ? add_folder(out, path.text, &listing, problem)
                  : add_file(out, path.text, problem);
    maze_listing_destroy(&listing);
    if (!ok) {
        maze_series_destroy(out);
        Problem raw = *problem; // The names in a folder can hold anything.
        text_sanitise(problem->text, sizeof problem->text, raw.text);
    }
    return ok;
}

void maze_series_destroy(MazeSeries *series) {
    for (int i = 0; i < series->count; i++) {
        blueprint_destroy(&series->blueprints[i]);
    }
    free(series->blueprints);
    free(series->digests);
    *series = (MazeSeries){0};
}

bool maze_series_equal(const MazeSeries *a, const MazeSeries *b) {
    return a->count == b->count &&
           (a->count == 0 || memcmp(a->digests, b->digests, a->count * sizeof(MazeDigest)) == 0);
}
