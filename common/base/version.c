#include "common/base/version.h"

#include "common/base/build_config.h"

const char *version_text(void) {
    return BUILD_VERSION;
}
