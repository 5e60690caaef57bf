// Finds maze files: those in a folder, and those that can be asked for by a name alone.
#pragma once

#include "common/os/files.h"

enum { MAX_MAZES_IN_FOLDER = 1000 };

// The name that asks for generated mazes, unless the library has a maze of that name.
#define RANDOM_MAZES "random"

typedef struct {
    char name[128]; // The file's, without its extension unless another has that name.
    Path path;      // Of a file or a folder.
    bool is_folder;
} MazeEntry;

// Zeroed, it is empty.
typedef struct {
    MazeEntry *entries;
    int count;
    bool is_cut_short; // A folder had more than MAX_MAZES_IN_FOLDER.
} MazeListing;

// Lists a folder in the order of the names, in which case does not count and 2 comes before 10.
// It leaves out hidden files, backups and the likes of README. False if it is no readable folder.
bool maze_listing_of_folder(const char *path, MazeListing *out);

// The library is the folder `mazes` in that data folder, followed by the shipped mazes.
MazeListing maze_listing_of_library(const char *data_folder);

// Returns the first entry with that name or file name, in any case, or NULL.
const MazeEntry *maze_listing_find(const MazeListing *listing, const char *name);

void maze_listing_destroy(MazeListing *listing);

// The folder in which users keep their own.
bool maze_library_folder(const char *data_folder, Path *out, Problem *problem);
