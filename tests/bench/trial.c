#include "tests/bench/trial.h"

#include "common/base/memory.h"
#include "common/settings/settings.h"

#include <stdlib.h>

int trial_main(SettingsDef def, void (*run)(const void *values), int argc, char **argv) {
    def.environment_prefix = "SNOWMAZE_TRIAL_";
    void *values = memory_allocate(1, def.size);
    int status = EXIT_SUCCESS;
    Settings *settings = settings_start(&def, argc, argv, values, &status);
    if (settings != NULL) {
        run(values);
        settings_destroy(settings);
    }
    free(values);
    return status;
}
