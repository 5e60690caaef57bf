#include "client/gl/shader.h"

#include "client/gl/dialect.h"
#include "client/gl/uniform_defaults.h"
#include "common/base/memory.h"
#include "common/os/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FILES = 16, MAX_FILE_BYTES = 1 << 18, NAME_BYTES = 64 };

// The source of one shader. A file's index in `names` is its number in the compiler's messages.
typedef struct {
    Path folder;
    char *text;
    size_t length;
    int file_count;
    char names[MAX_FILES][NAME_BYTES];
} Source;

static void append(Source *source, const char *text, size_t length) {
    source->text = memory_resize(source->text, source->length + length + 1, 1);
    memcpy(source->text + source->length, text, length);
    source->length += length;
    source->text[source->length] = '\0';
}

static void append_position(Source *source, int file, int line) {
    char directive[48];
    int length = snprintf(directive, sizeof directive, "\n#line %d %d\n", line, file);
    append(source, directive, length);
}

static bool has_file(const Source *source, const char *name) {
    for (int i = 0; i < source->file_count; i++) {
        if (strcmp(source->names[i], name) == 0) {
            return true;
        }
    }
    return false;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than MAX_FILES.
static bool append_file(Source *source, const char *name, Problem *problem) {
    if (source->file_count == MAX_FILES) {
        return problem_set(problem, "%s: more than %d files in one shader", name, MAX_FILES);
    }
    int file = source->file_count++;
    snprintf(source->names[file], NAME_BYTES, "%s", name);

    Path path;
    size_t size = 0;
    char *text = path_join(&path, source->folder.text, name, problem)
                     ? file_read(path.text, MAX_FILE_BYTES, &size, problem)
                     : NULL;
    bool ok = text != NULL;
    append_position(source, file, 1);
    int number = 1;
    for (const char *line = text; ok && *line != '\0'; number++) {
        size_t length = strcspn(line, "\n");
        length += line[length] == '\n';
        char included[NAME_BYTES];
        if (sscanf(line, "#include \"%63[^\"\n]\"", included) == 1) {
            ok = has_file(source, included) || append_file(source, included, problem);
            append_position(source, file, number + 1);
        } else {
            append(source, line, length);
        }
        line += length;
    }
    free(text);
    return ok;
}

char *shader_source(const char *data_folder, const char *name, Problem *problem) {
    Source source = {0};
    if (!path_join(&source.folder, data_folder, "shaders", problem) ||
        !append_file(&source, name, problem)) {
        free(source.text);
        return NULL;
    }
    return source.text;
}

// Some drivers open their log with a heading, so its first line alone may say nothing.
static void join_lines(char *log) {
    for (char *end = strchr(log, '\n'); end != NULL; end = strchr(end, '\n')) {
        *end = end[1] == '\0' ? '\0' : ' ';
    }
}

static bool explain_failure(GLuint shader, const Source *source, Problem *problem) {
    char log[256];
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    join_lines(log);
    char files[200] = "";
    for (int i = 1; i < source->file_count; i++) {
        size_t used = strlen(files);
        snprintf(files + used, sizeof files - used, "; file %d is %s", i, source->names[i]);
    }
    return problem_set(problem, "shaders/%s: %s%s", source->names[0], log, files);
}

static bool attach_stage(GLuint program, GLenum stage, const char *name, const ShaderDef *def,
                         UniformDefaults *defaults, Problem *problem) {
    Source source = {0};
    bool ok = path_join(&source.folder, def->data_folder, "shaders", problem) &&
              append_file(&source, name, problem);
    if (ok) {
        if (!gl_dialect.has_uniform_initialisers) {
            uniform_defaults_take(defaults, source.text);
        }
        const char *parts[] = {gl_dialect.shader_preamble, def->defines != NULL ? def->defines : "",
                               source.text};
        GLuint shader = glCreateShader(stage);
        glShaderSource(shader, COUNT_OF(parts), parts, NULL);
        glCompileShader(shader);
        GLint compiled = 0;
        glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
        ok = compiled || explain_failure(shader, &source, problem);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    free(source.text);
    return ok;
}

static bool link_program(GLuint program, const ShaderDef *def, Problem *problem) {
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) {
        return true;
    }
    char log[256];
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    join_lines(log);
    return problem_set(problem, "shaders/%s with %s: %s", def->vertex, def->fragment, log);
}

GLuint shader_build(const ShaderDef *def, Problem *problem) {
    GLuint program = glCreateProgram();
    UniformDefaults defaults = {0};
    if (attach_stage(program, GL_VERTEX_SHADER, def->vertex, def, &defaults, problem) &&
        attach_stage(program, GL_FRAGMENT_SHADER, def->fragment, def, &defaults, problem) &&
        link_program(program, def, problem)) {
        uniform_defaults_apply(&defaults, program);
        return program;
    }
    glDeleteProgram(program);
    return 0;
}
