#include "server/ops/query_limit.h"

#include "common/base/random.h"

static const Rate PER_ADDRESS = {SECOND / QUERIES_PER_ADDRESS, QUERIES_PER_ADDRESS};
static const Rate IN_ALL = {SECOND / QUERIES_IN_ALL, QUERIES_IN_ALL};

bool query_limit_allows(QueryLimit *limit, uint32_t host, Micros now) {
    Allowance *own = &limit->slots[random_mix(limit->salt ^ host) % QUERY_LIMIT_SLOTS];
    return allowance_take(own, PER_ADDRESS, now) && allowance_take(&limit->overall, IN_ALL, now);
}
