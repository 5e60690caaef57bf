#include "server/records/category.h"

#include <stdio.h>
#include <string.h>

#define FILE_PREFIX "file-"

MazeKey maze_key_of_date(Date date) {
    MazeKey key = {""};
    if (date != NO_DATE) {
        snprintf(key.text, sizeof key.text, "daily-%s", date_text(date).text);
    }
    return key;
}

MazeKey maze_key_of_file(const char *digest) {
    MazeKey key;
    snprintf(key.text, sizeof key.text, FILE_PREFIX "%s", digest);
    return key;
}

bool maze_key_is_of_file(const MazeKey *key) {
    return strncmp(key->text, FILE_PREFIX, strlen(FILE_PREFIX)) == 0;
}

bool category_equal(const Category *a, const Category *b) {
    return a->mode == b->mode && strcmp(a->variant, b->variant) == 0 &&
           strcmp(a->maze.text, b->maze.text) == 0 && a->is_assisted == b->is_assisted;
}
