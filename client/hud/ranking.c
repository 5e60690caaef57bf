#include "client/hud/ranking.h"

#include "client/hud/parts.h"
#include "common/base/integer.h"

#include <math.h>
#include <stdio.h>

static Entry own_entry(const View *view) {
    static const Profile you = {.name = "You"};
    Standing own = {view->own_id, view->score, (uint8_t)view->status,
                    (uint16_t)fminf(view->link.ping_ms, UINT16_MAX)};
    return (Entry){view->standings.own_rank, own,
                   view->subject.id == view->own_id ? &view->subject.profile : &you};
}

static void insert_by_score(Ranking *ranking, Entry entry) {
    int at = ranking->count++;
    for (; at > 0 && ranking->entries[at - 1].standing.score < entry.standing.score; at--) {
        ranking->entries[at] = ranking->entries[at - 1];
    }
    ranking->entries[at] = entry;
}

Ranking ranking_of(const View *view, int most) {
    Ranking ranking = {0};
    Entry own = own_entry(view);
    for (int i = 0; i < view->standings.row_count; i++) {
        Entry entry = {.standing = view->standings.rows[i], .profile = &view->standing_profiles[i]};
        if (entry.standing.id == view->own_id) {
            entry.standing.score = view->score;
            entry.standing.status = (uint8_t)view->status;
        }
        insert_by_score(&ranking, entry);
    }
    bool shows_own = false;
    for (int i = 0; i < ranking.count; i++) {
        Entry *entry = &ranking.entries[i];
        bool is_tied = i > 0 && entry->standing.score == entry[-1].standing.score;
        entry->rank = is_tied ? entry[-1].rank : i + 1;
        if (entry->standing.id == view->own_id) {
            own = *entry;
            shows_own = i < most;
        }
    }
    ranking.own_rank = own.rank;
    ranking.count = int_min(ranking.count, most);
    if (!shows_own && own.rank > 0) {
        ranking.entries[ranking.count++] = own;
    }
    return ranking;
}

Headline ranking_headline(const Ranking *ranking, PlayerId own_id) {
    const Entry *best = ranking->entries;
    if (ranking->count > 1 && best[1].rank == 1) {
        return ranking->own_rank == 1 ? (Headline){"You share the win!"} : (Headline){"A tie!"};
    }
    Headline headline = {"You win!"};
    if (best->standing.id != own_id) {
        snprintf(headline.text, sizeof headline.text, "%s wins!", player_name(best->profile));
    }
    return headline;
}

Winners ranking_winners(const Ranking *ranking) {
    static const int ranks_from_left[SHORE_WINNERS] = {2, 1, 3};
    Winners winners = {0};
    for (int step = 0; step < SHORE_WINNERS; step++) {
        int end = int_min(winners.count + SHORE_STEP_ROOM, MOST_WINNERS);
        for (int i = 0; i < ranking->count && winners.count < end; i++) {
            const Entry *entry = &ranking->entries[i];
            if (entry->rank == ranks_from_left[step] && entry->standing.score > 0) {
                winners.entries[winners.count++] = *entry;
            }
        }
    }
    return winners;
}
