#include "client/overrides/asset_name.h"

#include "common/base/memory.h"
#include "common/base/text.h"

#include <ctype.h>
#include <string.h>

// In order of preference. Formats that nothing here reads are listed too, so that such a file is
// opened and refused for what it is.
static const char *const extensions[] = {
    [FILE_PICTURE] = "png jpg jpeg jfif jpe tga bmp gif psd hdr pic ppm pgm pnm "
                     "webp avif heic jxl tif tiff dds ktx ktx2 exr svg xcf",
    [FILE_MODEL] = "glb gltf obj vrm fbx dae zae 3ds blend ply stl 3mf amf x x3d x3db ac ac3d acc "
                   "ase ask assbin b3d bsp cob dxf enff hmp ifc ifczip iqm irr irrmesh lwo lws lxo "
                   "m3d md2 md3 md5mesh mdc mdl mesh ms3d ndo nff off ogex pk3 pmx q3o q3s raw scn "
                   "sib smd step stp ter vta xgl zgl 3d usd usda usdc usdz max c4d skp wrl",
    [FILE_JSON] = "json txt",
};

Path asset_name_tidy(const char *typed) {
    Path name;
    text_make_plain(name.text, sizeof name.text, typed);
    for (char *slash = name.text; (slash = strchr(slash, '\\')) != NULL;) {
        *slash = '/';
    }
    while (strncmp(name.text, "./", 2) == 0) {
        text_copy(name.text, sizeof name.text, name.text + 2);
    }
    return name;
}

const char *asset_name_leaf(const char *name) {
    for (const char *slash; (slash = strpbrk(name, "/\\")) != NULL;) {
        name = slash + 1;
    }
    return name;
}

const char *asset_name_extension(const char *name) {
    const char *dot = strrchr(asset_name_leaf(name), '.');
    return dot != NULL ? dot + 1 : "";
}

// Where the name's extension stands in the list for that kind, or -1.
static int place_among(FileKind kind, const char *name) {
    const char *extension = asset_name_extension(name);
    int place = 0;
    for (const char *word = extensions[kind]; word != NULL && *word != '\0'; place++) {
        size_t length = strcspn(word, " ");
        if (length == strlen(extension) && text_starts_with_any_case(word, extension)) {
            return place;
        }
        word += length + (word[length] == ' ');
    }
    return -1;
}

FileKind asset_name_kind(const char *name) {
    for (size_t kind = 0; kind < COUNT_OF(extensions); kind++) {
        if (place_among((FileKind)kind, name) >= 0) {
            return (FileKind)kind;
        }
    }
    return FILE_OTHER;
}

static void drop_extension(Path *name) {
    size_t length = strlen(asset_name_extension(name->text));
    name->text[strlen(name->text) - length - (length > 0)] = '\0';
}

Path asset_name_stem(const char *name) {
    Path stem;
    text_copy(stem.text, sizeof stem.text, name);
    drop_extension(&stem);
    // Not for models: "snowman.glb.off" has been turned off, though .off is a format too.
    FileKind kind = asset_name_kind(name);
    if (kind != FILE_MODEL && place_among(kind, stem.text) >= 0) {
        drop_extension(&stem);
    }
    return stem;
}

bool asset_name_matches(const char *name, const char *wanted) {
    FileKind kind = asset_name_kind(wanted);
    bool is_of_kind = place_among(kind, name) >= 0 || asset_name_extension(name)[0] == '\0';
    return text_equal_any_case(name, wanted) ||
           (is_of_kind &&
            text_equal_any_case(asset_name_stem(name).text, asset_name_stem(wanted).text));
}

static bool is_spelt_plainly(const char *name, const char *wanted) {
    Path given;
    text_copy(given.text, sizeof given.text, name);
    drop_extension(&given);
    const char *extension = asset_name_extension(name);
    bool is_plain = extension[0] != '\0' && strcmp(given.text, asset_name_stem(wanted).text) == 0;
    for (; *extension != '\0'; extension++) {
        is_plain = is_plain && !isupper((unsigned char)*extension);
    }
    return is_plain;
}

int asset_name_rank(const char *name, const char *wanted) {
    enum { ODD_SPELLING = 1000 };
    if (strcmp(name, wanted) == 0) {
        return 0;
    }
    return 1 + place_among(asset_name_kind(wanted), name) +
           (is_spelt_plainly(name, wanted) ? 0 : ODD_SPELLING);
}

typedef struct {
    Path typed, nearest;
    int distance;
} NameSearch;

static void consider_name(void *context, const char *name) {
    NameSearch *search = context;
    Path stem = asset_name_stem(name);
    int distance = spelling_distance(search->typed.text, stem.text);
    if (distance < search->distance) {
        // If the stem is right, it is the extension that is wrong.
        text_copy(search->nearest.text, sizeof(Path), distance == 0 ? name : stem.text);
        search->distance = distance;
    }
}

SpellingHint asset_name_hint(const char *folder, const char *typed) {
    NameSearch search = {.typed = asset_name_stem(typed), .distance = SPELLING_FAR};
    folder_list(folder, consider_name, &search);
    return spelling_hint(search.distance < SPELLING_FAR ? search.nearest.text : NULL);
}
