#include "common/os/files.h"

#include "common/base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct FileLock {
    int descriptor;
};

static bool failed_to(const char *action, const char *path, Problem *problem) {
    return problem_set(problem, "Cannot %s %.300s: %s.", action, path, strerror(errno));
}

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool folder_create(const char *path, Problem *problem) {
    Path walked;
    if (!path_join(&walked, path, "", problem)) {
        return false;
    }
    for (char *end = strchr(walked.text + 1, '/'); end != NULL; end = strchr(end + 1, '/')) {
        *end = '\0';
        Problem failure;
        if (mkdir(walked.text, S_IRWXU) != 0) {
            failed_to("create the folder", walked.text, &failure);
            if (!is_folder(walked.text)) {
                *problem = failure;
                return false;
            }
        }
        *end = '/';
    }
    return true;
}

static Path folder_of(const char *path) {
    Path copy;
    Path folder;
    snprintf(copy.text, sizeof copy.text, "%s", path);
    snprintf(folder.text, sizeof folder.text, "%s", dirname(copy.text));
    return folder;
}

bool folder_create_for(const char *path, Problem *problem) {
    Path folder = folder_of(path);
    return folder_create(folder.text, problem);
}

bool folder_check_writable(const char *path, Problem *problem) {
    Path probe;
    if (!folder_create(path, problem) || !path_join(&probe, path, "probe.XXXXXX", problem)) {
        return false;
    }
    int descriptor = mkostemp(probe.text, O_CLOEXEC);
    bool written =
        (descriptor >= 0 && write(descriptor, "", 1) == 1) || failed_to("write in", path, problem);
    if (descriptor >= 0) {
        close(descriptor);
        unlink(probe.text);
    }
    return written;
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

static bool write_to_disk(int descriptor, const char *bytes, size_t length) {
    while (length > 0) {
        ssize_t written = write(descriptor, bytes, length);
        if (written < 0 && errno == EINTR) {
            continue;
        }
        if (written < 0) {
            return false;
        }
        bytes += written;
        length -= (size_t)written;
    }
    return fsync(descriptor) == 0;
}

// A new name survives a power cut only once its folder has been written out too.
static void sync_folder_of(const char *path) {
    Path folder = folder_of(path);
    int descriptor = open(folder.text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

// Writes a draft beside `path`, then has `publish` give it that name in one step.
static bool write_whole(const char *path, const void *bytes, size_t length,
                        int (*publish)(const char *draft, const char *path), Problem *problem) {
    char draft[PATH_MAX + sizeof ".XXXXXX"];
    snprintf(draft, sizeof draft, "%s.XXXXXX", path);
    int descriptor = mkostemp(draft, O_CLOEXEC);
    if (descriptor < 0) {
        return failed_to("write", path, problem);
    }
    bool written = (write_to_disk(descriptor, bytes, length) && publish(draft, path) == 0) ||
                   failed_to("write", path, problem);
    close(descriptor);
    unlink(draft);
    sync_folder_of(path);
    return written;
}

bool file_replace(const char *path, const void *bytes, size_t length, Problem *problem) {
    char target[PATH_MAX]; // People link their settings to a folder of dotfiles; keep the link.
    return write_whole(realpath(path, target) != NULL ? target : path, bytes, length, rename,
                       problem);
}

static int link_unless_taken(const char *draft, const char *path) {
    return link(draft, path) == 0 || errno == EEXIST ? 0 : -1;
}

bool file_create_once(const char *path, const void *bytes, size_t length, Problem *problem) {
    return file_exists(path) || write_whole(path, bytes, length, link_unless_taken, problem);
}

FileLock *file_try_lock(const char *path) {
    int descriptor = open(path, O_RDWR | O_CLOEXEC); // NFS locks only what is open for writing.
    if (descriptor < 0) {
        descriptor = open(path, O_RDONLY | O_CLOEXEC);
    }
    if (descriptor < 0) {
        return NULL;
    }
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(descriptor);
        return NULL;
    }
    FileLock *lock = memory_allocate(1, sizeof *lock);
    lock->descriptor = descriptor;
    return lock;
}

void file_unlock(FileLock *lock) {
    if (lock != NULL) {
        close(lock->descriptor);
        free(lock);
    }
}
