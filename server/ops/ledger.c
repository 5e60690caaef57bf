#include "server/ops/ledger.h"

#include <stdlib.h>
#include <string.h>

void ledger_apply(Ledger *ledger, const Change *change) {
    if (change->kind == CHANGE_LIST) {
        roll_put(&ledger->rolls[change->roll], &change->listing);
    } else if (change->kind == CHANGE_UNLIST) {
        roll_remove(&ledger->rolls[change->roll], change->listing.target);
    }
}

const Board *ledger_board(const Ledger *ledger, const Contest *contest) {
    static const Board empty = {0};
    for (int i = 0; i < ledger->board_count; i++) {
        const Contest *other = &ledger->boards[i].contest;
        if (other->mode == contest->mode && strcmp(other->variant, contest->variant) == 0) {
            return &ledger->boards[i];
        }
    }
    return &empty;
}

void ledger_destroy(Ledger *ledger) {
    for (int i = 0; i < ROLL_COUNT; i++) {
        roll_destroy(&ledger->rolls[i]);
    }
    free(ledger->boards);
    *ledger = (Ledger){0};
}
