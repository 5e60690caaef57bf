#include "client/menu/maze_gallery.h"

#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/maze_files/maze_file.h"
#include "common/os/paths.h"

#include <stdlib.h>
#include <string.h>

MazeGallery *maze_gallery_open(const char *chosen) {
    MazeGallery *gallery = memory_allocate(1, sizeof *gallery);
    // Without a data folder, the library still has the shipped mazes.
    path_of_user_folder(FOLDER_DATA, &gallery->data_folder, &(Problem){0});
    gallery->library = maze_listing_of_library(gallery->data_folder.text);
    const MazeEntry *entry = maze_listing_find(&gallery->library, chosen);
    gallery->page =
        entry != NULL ? (1 + (int)(entry - gallery->library.entries)) / GALLERY_PAGE_SIZE : 0;
    return gallery;
}

void maze_gallery_close(MazeGallery *gallery) {
    if (gallery != NULL) {
        maze_gallery_turn_to(gallery, 0);
        maze_listing_destroy(&gallery->library);
        free(gallery);
    }
}

int maze_gallery_page_count(const MazeGallery *gallery) {
    return gallery->library.count / GALLERY_PAGE_SIZE + 1;
}

void maze_gallery_turn_to(MazeGallery *gallery, int page) {
    for (int place = 0; place < gallery->read_count; place++) {
        blueprint_destroy(&gallery->pictures[place].blueprint);
        gallery->pictures[place].problem = (Problem){0};
    }
    gallery->read_count = 0;
    gallery->page = page;
}

int maze_gallery_place_count(const MazeGallery *gallery) {
    return int_min(GALLERY_PAGE_SIZE,
                   1 + gallery->library.count - gallery->page * GALLERY_PAGE_SIZE);
}

const MazeEntry *maze_gallery_entry(const MazeGallery *gallery, int place) {
    int index = gallery->page * GALLERY_PAGE_SIZE + place - 1;
    return index >= 0 ? &gallery->library.entries[index] : NULL;
}

static void read_picture(const MazeEntry *entry, GalleryPicture *picture) {
    MazeListing folder = {0};
    const MazeEntry *file = entry;
    if (entry->is_folder && maze_listing_of_folder(entry->path.text, &folder)) {
        for (int i = 0; i < folder.count && file->is_folder; i++) {
            file = &folder.entries[i];
        }
    }
    if (file->is_folder) {
        problem_set(&picture->problem, "The folder %s holds no maze.", entry->name);
    } else {
        maze_file_read(file->path.text, &picture->blueprint, &picture->problem);
    }
    maze_listing_destroy(&folder);
}

static void look_for_new_files(MazeGallery *gallery) {
    MazeListing fresh = maze_listing_of_library(gallery->data_folder.text);
    bool has_changed = fresh.count != gallery->library.count;
    for (int i = 0; i < fresh.count && !has_changed; i++) {
        has_changed =
            strcmp(fresh.entries[i].path.text, gallery->library.entries[i].path.text) != 0;
    }
    maze_listing_destroy(&gallery->library);
    gallery->library = fresh;
    if (has_changed) {
        maze_gallery_turn_to(gallery, int_min(gallery->page, maze_gallery_page_count(gallery) - 1));
    }
}

void maze_gallery_update(MazeGallery *gallery, double time) {
    if (time >= gallery->next_look) {
        gallery->next_look = time + 1;
        look_for_new_files(gallery);
    }
    if (gallery->read_count < maze_gallery_place_count(gallery)) {
        int place = gallery->read_count++;
        const MazeEntry *entry = maze_gallery_entry(gallery, place);
        if (entry != NULL) {
            read_picture(entry, &gallery->pictures[place]);
        }
    }
}
