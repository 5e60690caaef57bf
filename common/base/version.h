// The release that this build belongs to.
#pragma once

// Such as "1.0.0".
const char *version_text(void);
