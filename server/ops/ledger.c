#include "server/ops/ledger.h"

void ledger_apply(Ledger *ledger, const Change *change) {
    if (change->kind == CHANGE_LIST) {
        roll_put(&ledger->rolls[change->roll], &change->listing);
    } else if (change->kind == CHANGE_UNLIST) {
        roll_remove(&ledger->rolls[change->roll], change->listing.target);
    }
}

void ledger_destroy(Ledger *ledger) {
    for (int i = 0; i < ROLL_COUNT; i++) {
        roll_destroy(&ledger->rolls[i]);
    }
}
