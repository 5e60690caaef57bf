#include "client/gl/exif.h"

#include "common/base/memory.h"

#include <string.h>

enum { START_OF_IMAGE = 0xFFD8, APP1 = 0xFFE1, START_OF_SCAN = 0xFFDA, ORIENTATION_TAG = 0x0112 };

typedef struct {
    const uint8_t *bytes;
    size_t length;
    bool is_little_endian;
} Block;

// 0 beyond the block's end.
static size_t number_at(const Block *block, size_t offset, size_t size) {
    size_t number = 0;
    for (size_t i = 0; offset < block->length && size <= block->length - offset && i < size; i++) {
        number = number << 8 | block->bytes[offset + (block->is_little_endian ? size - 1 - i : i)];
    }
    return number;
}

// Exif data is laid out as a TIFF file: a header, and then a list of tagged entries.
static size_t orientation_in(const Block *tiff) {
    enum { LIST_OFFSET = 4, ENTRY_BYTES = 12, VALUE_OFFSET = 8 };
    size_t list = number_at(tiff, LIST_OFFSET, 4);
    for (size_t i = 0; i < number_at(tiff, list, 2); i++) {
        size_t entry = list + 2 + i * ENTRY_BYTES;
        if (number_at(tiff, entry, 2) == ORIENTATION_TAG) {
            return number_at(tiff, entry + VALUE_OFFSET, 2);
        }
    }
    return 0;
}

Orientation exif_orientation(const uint8_t *bytes, size_t length) {
    static const char signature[] = "Exif\0";
    static const Orientation by_number[] = {
        [2] = {false, true, false}, [3] = {false, true, true}, [4] = {false, false, true},
        [5] = {true, false, false}, [6] = {true, true, false}, [7] = {true, true, true},
        [8] = {true, false, true},
    };
    const Block file = {bytes, length, false};
    if (number_at(&file, 0, 2) != START_OF_IMAGE) {
        return by_number[0];
    }
    // Each segment is a marker, and then a length that counts its own two bytes.
    for (size_t at = 2; at < length && number_at(&file, at, 2) != START_OF_SCAN;
         at += 2 + number_at(&file, at + 2, 2)) {
        size_t start = at + 4 + sizeof signature;
        if (number_at(&file, at, 2) == APP1 && start < length &&
            memcmp(bytes + at + 4, signature, sizeof signature) == 0) {
            size_t number =
                orientation_in(&(Block){bytes + start, length - start, bytes[start] == 'I'});
            return by_number[number < COUNT_OF(by_number) ? number : 0];
        }
    }
    return by_number[0];
}
