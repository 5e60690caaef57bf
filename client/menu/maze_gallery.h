// The mazes that the player can choose among, of which one page is read for its pictures.
#pragma once

#include "common/maze/blueprint.h"
#include "common/maze_files/maze_library.h"

enum { GALLERY_PAGE_SIZE = 8 };

// A folder is shown by its first maze.
typedef struct {
    Blueprint blueprint; // It has no cells if the file is bad, or has not been read yet.
    Problem problem;     // Empty unless the file is bad.
} GalleryPicture;

// The first place in it is for random mazes, and has no entry in the library.
typedef struct {
    MazeListing library;
    Path data_folder;
    double next_look; // When the library is next listed again, in seconds.
    int page;
    int read_count; // Of this page's pictures.
    GalleryPicture pictures[GALLERY_PAGE_SIZE];
    Path typed_path;
    Problem refusal; // Why the last choice could not be made, or empty.
} MazeGallery;

// Opens at the page that has the maze of that name.
MazeGallery *maze_gallery_open(const char *chosen);
void maze_gallery_close(MazeGallery *gallery); // NULL is allowed.

int maze_gallery_page_count(const MazeGallery *gallery);
void maze_gallery_turn_to(MazeGallery *gallery, int page);

// Call it for each frame. It notices files that come and go, and reads at most one, so that the
// menu keeps moving.
void maze_gallery_update(MazeGallery *gallery, double time);

// How many places this page has, and the entry in one of them, which is NULL for random mazes.
int maze_gallery_place_count(const MazeGallery *gallery);
const MazeEntry *maze_gallery_entry(const MazeGallery *gallery, int place);
