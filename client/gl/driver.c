#include "client/gl/driver.h"

#include "client/gl/dialect.h"
#include "common/base/memory.h"

#include <string.h>

bool gl_driver_is_software(void) {
    static const char *const names[] = {"llvmpipe", "softpipe", "SwiftShader", "Software Renderer"};
    const char *driver = (const char *)glGetString(gl_dialect.renderer_name);
    for (size_t i = 0; driver != NULL && i < COUNT_OF(names); i++) {
        if (strstr(driver, names[i]) != NULL) {
            return true;
        }
    }
    return false;
}
