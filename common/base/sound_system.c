#include "common/base/sound_system.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

typedef void AlsaErrorHandler(const char *file, int line, const char *function, int error,
                              const char *format, ...);

static void ignore_error(const char *file, int line, const char *function, int error,
                         const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

void sound_system_hush(void) {
    if (getenv("ALSOFT_LOGLEVEL") != NULL) {
        return;
    }
    setenv("ALSOFT_LOGLEVEL", "0", 0);

    // OpenAL loads ALSA only if it is there, so we cannot link it. It stays loaded from here on,
    // or it would forget the handler.
    void *alsa = dlopen("libasound.so.2", RTLD_NOW | RTLD_NODELETE);
    if (alsa == NULL) {
        return;
    }
    void *symbol = dlsym(alsa, "snd_lib_error_set_handler");
    if (symbol != NULL) {
        int (*set_handler)(AlsaErrorHandler *) = NULL;
        memcpy((void *)&set_handler, (const void *)&symbol, sizeof symbol);
        set_handler(ignore_error);
    }
    dlclose(alsa);
}
