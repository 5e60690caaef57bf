#include "common/os/files.h"

#include "common/base/memory.h"
#include "common/os/windows/errors.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <sddl.h>

enum { RENAME_TRIES = 20, RENAME_PAUSE_MS = 10 };

struct FileLock {
    HANDLE file;
};

static bool failed_to(const char *action, const char *path, Problem *problem) {
    return problem_set(problem, "Cannot %s %.300s: %s.", action, path,
                       error_describe(GetLastError()).text);
}

// Permissions for this user, the system and its administrators, which a folder hands on to all that
// is made in it. The caller gives the descriptor to LocalFree.
static SECURITY_ATTRIBUTES private_permissions(void) {
    union {
        TOKEN_USER token;
        char room[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
    } user = {0};
    HANDLE token = NULL;
    char *name = NULL;
    OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token);
    GetTokenInformation(token, TokenUser, &user, sizeof user, &(DWORD){0});
    CloseHandle(token);
    ConvertSidToStringSidA(user.token.User.Sid, &name);
    char rules[512];
    snprintf(rules, sizeof rules, "D:P(A;OICI;FA;;;%s)(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)",
             (char *)memory_or_abort(name));
    LocalFree(name);
    SECURITY_ATTRIBUTES permissions = {.nLength = sizeof permissions};
    ConvertStringSecurityDescriptorToSecurityDescriptorA(rules, SDDL_REVISION_1,
                                                         &permissions.lpSecurityDescriptor, NULL);
    return permissions;
}

static bool is_folder(const char *path) {
    DWORD attributes = GetFileAttributesA(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

// A drive or the name of a network's server cannot be created, so only the last step has to work.
bool folder_create(const char *path, Problem *problem) {
    Path walked;
    if (!path_join(&walked, path, "", problem)) {
        return false;
    }
    SECURITY_ATTRIBUTES permissions = private_permissions();
    Problem failure = {""};
    for (char *end = walked.text; (end = strpbrk(end + 1, "/\\")) != NULL;) {
        *end = '\0';
        if (!CreateDirectoryA(walked.text, &permissions)) {
            failed_to("create the folder", walked.text, &failure);
        }
        *end = '\\';
    }
    LocalFree(permissions.lpSecurityDescriptor);
    return is_folder(walked.text) || problem_set(problem, "%s", failure.text);
}

bool folder_create_for(const char *path, Problem *problem) {
    Path folder = {"."};
    char *name = NULL;
    if (GetFullPathNameA(path, sizeof folder.text, folder.text, &name) > 0 && name != NULL) {
        name[-1] = '\0';
    }
    return folder_create(folder.text, problem);
}

bool file_exists(const char *path) {
    return GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES;
}

// A name beside a file's own, which no other running thread uses.
typedef struct {
    char text[sizeof(Path) + sizeof ".4294967295"];
} DraftPath;

static DraftPath draft_of(const char *path) {
    DraftPath draft;
    snprintf(draft.text, sizeof draft.text, "%s.%lu", path, GetCurrentThreadId());
    return draft;
}

static bool write_to_disk(const char *path, const void *bytes, size_t length) {
    SECURITY_ATTRIBUTES permissions = private_permissions();
    HANDLE file = CreateFileA(path, GENERIC_WRITE, 0, &permissions, CREATE_ALWAYS, 0, NULL);
    bool written = file != INVALID_HANDLE_VALUE &&
                   WriteFile(file, bytes, (DWORD)length, &(DWORD){0}, NULL) &&
                   FlushFileBuffers(file);
    DWORD error = GetLastError();
    CloseHandle(file);
    LocalFree(permissions.lpSecurityDescriptor);
    SetLastError(error);
    return written;
}

bool folder_check_writable(const char *path, Problem *problem) {
    Path probe;
    if (!folder_create(path, problem) || !path_join(&probe, path, "probe", problem)) {
        return false;
    }
    DraftPath draft = draft_of(probe.text);
    bool written = write_to_disk(draft.text, "", 1) || failed_to("write in", path, problem);
    DeleteFileA(draft.text);
    return written;
}

// A file that is open cannot be renamed or replaced, and virus scanners open every new one briefly.
static bool publish(const char *draft, const char *path, DWORD flags) {
    for (int tries = 1; !MoveFileExA(draft, path, flags | MOVEFILE_WRITE_THROUGH); tries++) {
        if (GetLastError() == ERROR_ALREADY_EXISTS) { // The caller wants the first file kept.
            return true;
        }
        if (tries == RENAME_TRIES) {
            return false;
        }
        Sleep(RENAME_PAUSE_MS);
    }
    return true;
}

static bool write_whole(const char *path, const void *bytes, size_t length, DWORD flags,
                        Problem *problem) {
    DraftPath draft = draft_of(path);
    bool written = (write_to_disk(draft.text, bytes, length) && publish(draft.text, path, flags)) ||
                   failed_to("write", path, problem);
    DeleteFileA(draft.text);
    return written;
}

bool file_replace(const char *path, const void *bytes, size_t length, Problem *problem) {
    return write_whole(path, bytes, length, MOVEFILE_REPLACE_EXISTING, problem);
}

bool file_create_once(const char *path, const void *bytes, size_t length, Problem *problem) {
    return file_exists(path) || write_whole(path, bytes, length, 0, problem);
}

// Locked bytes cannot be read by others, so the lock is on one far beyond the end of the file.
FileLock *file_try_lock(const char *path) {
    HANDLE file =
        CreateFileA(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    if (!LockFile(file, 0, 1, 1, 0) && GetLastError() == ERROR_LOCK_VIOLATION) {
        CloseHandle(file);
        return NULL;
    }
    FileLock *lock = memory_allocate(1, sizeof *lock);
    lock->file = file;
    return lock;
}

void file_unlock(FileLock *lock) {
    if (lock != NULL) {
        UnlockFile(lock->file, 0, 1, 1, 0); // Closing alone would free it only after a while.
        CloseHandle(lock->file);
        free(lock);
    }
}
