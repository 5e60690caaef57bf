// Says why nothing asked for a file in the override folder.
#pragma once

#include "client/overrides/overrides.h"

// Marks each file that is still unread as ignored, with its likeliest cause. Call it once every
// asset has been looked for.
void overrides_explain_unread(Overrides *overrides);
