#include "client/render/models/assimp_files.h"

#include "client/overrides/asset_name.h"
#include "client/overrides/companions.h"
#include "common/base/memory.h"
#include "common/base/text.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    struct aiFile file; // First, so that assimp's pointer to it is a pointer to the whole.
    char *owned;        // NULL if the bytes are the Import's.
    const char *bytes;
    size_t length, position;
} OpenFile;

static size_t read_file(struct aiFile *file, char *out, size_t size, size_t count) {
    OpenFile *open = (OpenFile *)file;
    size_t left = size > 0 ? (open->length - open->position) / size : 0;
    count = count < left ? count : left;
    if (count > 0) {
        memcpy(out, open->bytes + open->position, size * count);
        open->position += size * count;
    }
    return count;
}

static size_t tell_position(struct aiFile *file) {
    return ((OpenFile *)file)->position;
}

static size_t tell_length(struct aiFile *file) {
    return ((OpenFile *)file)->length;
}

// A step backward arrives as an offset that has wrapped round.
static enum aiReturn seek(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    OpenFile *open = (OpenFile *)file;
    size_t start = origin == aiOrigin_SET   ? 0
                   : origin == aiOrigin_CUR ? open->position
                                            : open->length;
    if (start + offset > open->length) {
        return aiReturn_FAILURE;
    }
    open->position = start + offset;
    return aiReturn_SUCCESS;
}

// assimp would silently skip an OBJ file's first line if it began with a byte order mark.
static size_t mark_length(const char *bytes) {
    static const char mark[] = "\xEF\xBB\xBF";
    return strncmp(bytes, mark, strlen(mark)) == 0 ? strlen(mark) : 0;
}

static char *read_companion(Import *import, const char *name, size_t *length) {
    Path path;
    char *bytes = companion_find(import->overrides, import->path, name, &path)
                      ? file_read(path.text, MODEL_MAX_BYTES, length, &(Problem){0})
                      : NULL;
    if (bytes != NULL || import->missing.text[0] == '\0') {
        text_copy(import->missing.text, sizeof(Path), bytes != NULL ? "" : asset_name_leaf(name));
    }
    return bytes;
}

static struct aiFile *open_file(struct aiFileIO *io, const char *name, const char *mode) {
    Import *import = (Import *)io->UserData;
    if (mode[0] != 'r') {
        return NULL;
    }
    bool is_model = strcmp(asset_name_leaf(name), import->alias.text) == 0;
    size_t length = import->length;
    char *bytes = is_model ? import->bytes : read_companion(import, name, &length);
    if (bytes == NULL) {
        return NULL;
    }
    bool is_text = is_model || text_equal_any_case(asset_name_extension(name), "mtl");
    size_t skipped = is_text ? mark_length(bytes) : 0;
    OpenFile *open = memory_allocate(1, sizeof *open);
    *open = (OpenFile){
        .file = {.ReadProc = read_file,
                 .TellProc = tell_position,
                 .FileSizeProc = tell_length,
                 .SeekProc = seek},
        .owned = is_model ? NULL : bytes,
        .bytes = bytes + skipped,
        .length = length - skipped,
    };
    return &open->file;
}

static void close_file(struct aiFileIO *io, struct aiFile *file) {
    (void)io;
    free(((OpenFile *)file)->owned);
    free(file);
}

// An OBJ file is the one common format with no signature, but no other has lines like these.
static int count_obj_faces(const char *text) {
    int count = 0;
    for (const char *at = text; *at != '\0'; at++) {
        count += at[0] == '\n' && at[1] == 'f' && at[2] == ' ';
    }
    return count;
}

static size_t count_filled_lines(const char *text) {
    size_t count = 0;
    for (; *(text += strspn(text, " \t\r\n")) != '\0'; text += strcspn(text, "\r\n")) {
        count++;
    }
    return count;
}

// assimp never returns from a PLY file that ends within its header, and aborts if one ends before
// its faces do. Each element that the header counts takes a line of text, or else at least a byte.
static bool ply_is_whole(const Import *import) {
    static const char header_end[] = "end_header";
    const char *end = strstr(import->bytes, header_end);
    if (end == NULL) {
        return false;
    }
    double elements = 0;
    bool is_text = false;
    for (const char *line = import->bytes; line < end; line += strcspn(line, "\r\n") + 1) {
        // A copy, since sscanf would measure the whole file for each line.
        char words[128];
        snprintf(words, sizeof words, "%.*s", (int)strcspn(line, "\r\n"), line);
        int count_at = 0;
        sscanf(words, " element %*s%n", &count_at);
        elements += count_at > 0 ? strtod(words + count_at, NULL) : 0;
        is_text |= strncmp(words, "format ascii", strlen("format ascii")) == 0;
    }
    const char *body = end + strlen(header_end);
    size_t room = is_text ? count_filled_lines(body) : import->length - (body - import->bytes);
    return elements <= (double)room;
}

// assimp aborts when it comes to divide such a face into triangles.
static bool has_empty_face(const struct aiScene *scene) {
    for (unsigned i = 0; i < scene->mNumMeshes; i++) {
        const struct aiMesh *mesh = scene->mMeshes[i];
        for (unsigned face = 0; face < mesh->mNumFaces; face++) {
            if (mesh->mFaces[face].mNumIndices == 0) {
                return true;
            }
        }
    }
    return false;
}

// assimp goes by the extension, and looks at the content only if it does not know the extension.
static const char *format_of(const Import *import) {
    static const struct {
        const char *signature, *extension;
    } rows[] = {
        {"glTF", "glb"}, {"{", "gltf"},     {"Kaydara FBX", "fbx"}, {"; FBX", "fbx"},
        {"ply", "ply"},  {"solid ", "stl"}, {"BLENDER", "blend"},
    };
    const char *start = import->bytes + mark_length(import->bytes);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (strncmp(start, rows[i].signature, strlen(rows[i].signature)) == 0) {
            return rows[i].extension;
        }
    }
    if (start[0] == '<' && strstr(start, "<COLLADA") != NULL) {
        return "dae";
    }
    return strstr(start, "\nv ") != NULL && strstr(start, "\nf ") != NULL
               ? "obj"
               : asset_name_extension(import->path);
}

static Path alias_of(const Import *import) {
    Path alias;
    snprintf(alias.text, sizeof alias.text, "%s.%s",
             asset_name_stem(asset_name_leaf(import->path)).text, format_of(import));
    for (char *letter = strrchr(alias.text, '.'); *letter != '\0'; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    return alias;
}

bool import_is_one_of(const Import *import, const char *extensions) {
    const char *own = strrchr(import->alias.text, '.');
    const char *found = strstr(extensions, own);
    return found != NULL && (found[strlen(own)] == '.' || found[strlen(own)] == '\0');
}

static bool blame_import(const Import *import, Problem *problem) {
    const char *extension = strrchr(import->alias.text, '.');
    if (import->missing.text[0] != '\0' && !import_is_one_of(import, ".obj")) {
        return problem_set(problem, "it needs the file %s, which is missing", import->missing.text);
    }
    if (strncmp(import->bytes, "\xFF\xFE", 2) == 0 || strncmp(import->bytes, "\xFE\xFF", 2) == 0) {
        return problem_set(problem, "it is UTF-16 text: save it as UTF-8");
    }
    if (extension[1] != '\0' && !aiIsExtensionSupported(extension)) {
        return problem_set(problem, "%s files cannot be read: export it as .glb", extension);
    }
    return problem_set(problem, "it is not a readable model (%s)", aiGetErrorString());
}

bool import_open(Import *import, Problem *problem) {
    import->bytes = file_read(import->path, MODEL_MAX_BYTES, &import->length, problem);
    if (import->bytes == NULL) {
        return false;
    }
    import->alias = alias_of(import);
    // Text is slow to parse, so its faces are counted first.
    if (import_is_one_of(import, ".obj") && count_obj_faces(import->bytes) > MODEL_MAX_TRIANGLES) {
        return problem_set(problem, "it has more than %d triangles", MODEL_MAX_TRIANGLES);
    }
    if (import_is_one_of(import, ".ply") && !ply_is_whole(import)) {
        return problem_set(problem, "it is cut short, or not a PLY model");
    }
    import->io = (struct aiFileIO){open_file, close_file, (aiUserData)import};
    import->scene =
        aiImportFileEx(import->alias.text, aiProcess_ValidateDataStructure, &import->io);
    if (import->scene == NULL) {
        return blame_import(import, problem);
    }
    if (has_empty_face(import->scene)) {
        return problem_set(problem, "it has a face with no corners");
    }
    // No JoinIdenticalVertices: in assimp 5.2 it also joins those that differ in colour.
    import->scene = aiApplyPostProcessing(
        import->scene, aiProcess_Triangulate | aiProcess_SortByPType | aiProcess_GenNormals);
    if (import->scene == NULL) { // assimp has released it.
        return problem_set(problem, "its faces cannot be divided into triangles");
    }
    if (import->missing.text[0] != '\0' && import_is_one_of(import, ".obj")) {
        problem_set(&import->source->flaw, "its colours are in %s, which is missing",
                    import->missing.text);
    }
    return true;
}

void import_close(Import *import) {
    aiReleaseImport(import->scene);
    free(import->bytes);
}
