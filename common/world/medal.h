// What a level's time earns against its par time.
#pragma once

#include <stdint.h>

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT } Medal;

// The longest time that earns a medal: par for gold, and half of par more for each lesser one.
// It is rounded up to whole seconds, which is how players see it.
static inline int64_t medal_limit_ms(Medal medal, int32_t par_ms) {
    return ((int64_t)par_ms * (2 + MEDAL_GOLD - (int)medal) / 2 + 999) / 1000 * 1000;
}

// A par of 0 gives no medal.
static inline Medal medal_for(int32_t time_ms, int32_t par_ms) {
    Medal medal = par_ms > 0 ? MEDAL_GOLD : MEDAL_NONE;
    while (medal != MEDAL_NONE && time_ms > medal_limit_ms(medal, par_ms)) {
        medal--;
    }
    return medal;
}
