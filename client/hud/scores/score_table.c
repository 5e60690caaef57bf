#include "client/hud/scores/score_table.h"

#include "client/hud/draw_helpers.h"
#include "common/base/integer.h"

#include <math.h>
#include <stdio.h>

static ScoreEntry own_entry(const View *view) {
    static const Profile you = {.name = "You"};
    Standing own = {view->own_id, view->score, (uint8_t)view->status,
                    (uint16_t)fminf(view->link.ping_ms, UINT16_MAX)};
    return (ScoreEntry){view->standings.own_rank, own,
                        view->subject.id == view->own_id ? &view->subject.profile : &you};
}

static void insert_by_score(ScoreTable *table, ScoreEntry entry) {
    int at = table->count++;
    for (; at > 0 && table->entries[at - 1].standing.score < entry.standing.score; at--) {
        table->entries[at] = table->entries[at - 1];
    }
    table->entries[at] = entry;
}

ScoreTable score_table_of(const View *view, int most) {
    ScoreTable table = {0};
    ScoreEntry own = own_entry(view);
    for (int i = 0; i < view->standings.row_count; i++) {
        ScoreEntry entry = {.standing = view->standings.rows[i],
                            .profile = &view->standing_profiles[i]};
        if (entry.standing.id == view->own_id) {
            entry.standing.score = view->score;
            entry.standing.status = (uint8_t)view->status;
        }
        insert_by_score(&table, entry);
    }
    bool shows_own = false;
    for (int i = 0; i < table.count; i++) {
        ScoreEntry *entry = &table.entries[i];
        bool is_tied = i > 0 && entry->standing.score == entry[-1].standing.score;
        entry->rank = is_tied ? entry[-1].rank : i + 1;
        if (entry->standing.id == view->own_id) {
            own = *entry;
            shows_own = i < most;
        }
    }
    table.own_rank = own.rank;
    table.count = int_min(table.count, most);
    if (!shows_own && own.rank > 0) {
        table.entries[table.count++] = own;
    }
    return table;
}

Headline score_table_headline(const ScoreTable *table, PlayerId own_id) {
    const ScoreEntry *best = table->entries;
    if (table->count > 1 && best[1].rank == 1) {
        return table->own_rank == 1 ? (Headline){"You share the win!"} : (Headline){"A tie!"};
    }
    Headline headline = {"You win!"};
    if (best->standing.id != own_id) {
        snprintf(headline.text, sizeof headline.text, "%s wins!",
                 isolate(player_name(best->profile)).text);
    }
    return headline;
}

Winners score_table_winners(const ScoreTable *table) {
    static const int ranks_from_left[SHORE_WINNERS] = {2, 1, 3};
    Winners winners = {0};
    for (int step = 0; step < SHORE_WINNERS; step++) {
        int end = int_min(winners.count + SHORE_STEP_ROOM, MOST_WINNERS);
        for (int i = 0; i < table->count && winners.count < end; i++) {
            const ScoreEntry *entry = &table->entries[i];
            if (entry->rank == ranks_from_left[step] && entry->standing.score > 0) {
                winners.entries[winners.count++] = *entry;
            }
        }
    }
    return winners;
}
