#include "common/maze_files/maze_library.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/os/paths.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define ALL_SHIPPED "all"
#define DIGITS "0123456789"

static bool is_clutter(const char *name) {
    static const char *const starts[] = {".",       "readme",    "licence",     "license",
                                         "copying", "thumbs.db", "desktop.ini", "__macosx"};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        if (text_starts_with_any_case(name, starts[i])) {
            return true;
        }
    }
    const char *extension = strrchr(name, '.');
    return name[strlen(name) - 1] == '~' ||
           (extension != NULL && text_equal_any_case(extension, ".bak"));
}

// Compares the numbers that both texts begin with, and moves past them if they are equal.
static int compare_numbers(const char **a, const char **b) {
    *a += strspn(*a, "0");
    *b += strspn(*b, "0");
    size_t a_digits = strspn(*a, DIGITS);
    size_t b_digits = strspn(*b, DIGITS);
    int order = a_digits != b_digits ? (a_digits < b_digits ? -1 : 1) : strncmp(*a, *b, a_digits);
    *a += a_digits;
    *b += b_digits;
    return order;
}

static int compare_entries(const void *first, const void *second) {
    const char *names[] = {path_leaf(((const MazeEntry *)first)->path.text),
                           path_leaf(((const MazeEntry *)second)->path.text)};
    const char *a = names[0];
    const char *b = names[1];
    int order = 0;
    while (order == 0 && (*a != '\0' || *b != '\0')) {
        if (isdigit((unsigned char)*a) && isdigit((unsigned char)*b)) {
            order = compare_numbers(&a, &b);
        } else {
            order = tolower((unsigned char)*a++) - tolower((unsigned char)*b++);
        }
    }
    return order != 0 ? order : strcmp(names[0], names[1]);
}

static void add_entry(MazeListing *listing, const MazeEntry *entry) {
    listing->entries = memory_resize(listing->entries, listing->count + 1, sizeof *entry);
    listing->entries[listing->count++] = *entry;
}

static void ignore_name(void *context, const char *name) {
    (void)context;
    (void)name;
}

typedef struct {
    const char *folder;
    MazeListing *listing;
} Visit;

static void visit_name(void *context, const char *name) {
    const Visit *visit = context;
    MazeEntry entry = {0};
    if (is_clutter(name) || !path_join(&entry.path, visit->folder, name, &(Problem){0}) ||
        file_is_special(entry.path.text)) {
        return;
    }
    if (visit->listing->count == MAX_MAZES_IN_FOLDER) {
        visit->listing->is_cut_short = true;
        return;
    }
    entry.is_folder = folder_list(entry.path.text, ignore_name, NULL);
    add_entry(visit->listing, &entry);
}

static bool is_name_taken(const MazeListing *listing, int count, const char *name) {
    for (int i = 0; i < count; i++) {
        if (text_equal_any_case(listing->entries[i].name, name)) {
            return true;
        }
    }
    return false;
}

static void give_names(MazeListing *listing) {
    for (int i = 0; i < listing->count; i++) {
        MazeEntry *entry = &listing->entries[i];
        text_make_plain(entry->name, sizeof entry->name, path_leaf(entry->path.text));
        char *dot = strrchr(entry->name, '.');
        if (dot != NULL && !entry->is_folder) {
            *dot = '\0';
            *dot = is_name_taken(listing, i, entry->name) ? '.' : '\0';
        }
    }
}

bool maze_listing_of_folder(const char *path, MazeListing *out) {
    *out = (MazeListing){0};
    if (!folder_list(path, visit_name, &(Visit){path, out})) {
        return false;
    }
    if (out->count > 0) {
        qsort(out->entries, out->count, sizeof(MazeEntry), compare_entries);
    }
    give_names(out);
    return true;
}

bool maze_library_folder(const char *data_folder, Path *out, Problem *problem) {
    return path_join(out, data_folder, "mazes", problem);
}

// A user's maze hides a shipped one of the same name.
static void add_shipped(MazeListing *library) {
    MazeEntry all = {.name = ALL_SHIPPED, .is_folder = true};
    MazeListing shipped;
    Problem problem;
    if (!path_of_game_data(&all.path, &problem) ||
        !path_join(&all.path, all.path.text, "assets/mazes", &problem) ||
        !maze_listing_of_folder(all.path.text, &shipped)) {
        return;
    }
    add_entry(&shipped, &all);
    for (int i = 0; i < shipped.count; i++) {
        if (!is_name_taken(library, library->count, shipped.entries[i].name)) {
            add_entry(library, &shipped.entries[i]);
        }
    }
    maze_listing_destroy(&shipped);
}

MazeListing maze_listing_of_library(const char *data_folder) {
    MazeListing library = {0};
    Path own;
    if (data_folder[0] != '\0' && maze_library_folder(data_folder, &own, &(Problem){0})) {
        maze_listing_of_folder(own.text, &library);
    }
    add_shipped(&library);
    return library;
}

const MazeEntry *maze_listing_find(const MazeListing *listing, const char *name) {
    for (int i = 0; i < listing->count; i++) {
        const MazeEntry *entry = &listing->entries[i];
        if (text_equal_any_case(entry->name, name) ||
            (!entry->is_folder && text_equal_any_case(path_leaf(entry->path.text), name))) {
            return entry;
        }
    }
    return NULL;
}

void maze_listing_destroy(MazeListing *listing) {
    free(listing->entries);
    *listing = (MazeListing){0};
}
