#include "server/net/ranking.h"

#include "common/base/integer.h"
#include "common/base/memory.h"
#include "server/net/feed.h"

#include <stdlib.h>
#include <string.h>

Ranking ranking_create(int capacity) {
    return (Ranking){.ranks = memory_allocate(capacity + 1, sizeof(int)),
                     .scratch = memory_allocate(capacity, sizeof(Standing))};
}

void ranking_destroy(Ranking *ranking) {
    free(ranking->ranks);
    free(ranking->scratch);
}

static int compare_standings(const void *first, const void *second) {
    const Standing *a = first;
    const Standing *b = second;
    if (a->score != b->score) {
        return a->score > b->score ? -1 : 1;
    }
    return a->id - b->id;
}

static int sort_players(Standing *rows, const Roster *roster, const World *world) {
    int count = 0;
    for (int id = 1; id <= roster->capacity; id++) {
        if (roster_member(roster, id) != NULL) {
            PlayerSummary summary = world_player(world, (PlayerId)id);
            rows[count++] = (Standing){
                .id = (PlayerId)id, .score = summary.score, .status = (uint8_t)summary.status};
        }
    }
    qsort(rows, count, sizeof *rows, compare_standings);
    return count;
}

void ranking_refresh(Ranking *ranking, const Roster *roster, const World *world) {
    Standing *rows = ranking->scratch;
    int count = sort_players(rows, roster, world);
    for (int i = 0; i < count; i++) {
        bool tied = i > 0 && rows[i].score == rows[i - 1].score;
        ranking->ranks[rows[i].id] = tied ? ranking->ranks[rows[i - 1].id] : i + 1;
    }
    ranking->top.player_count = count;
    ranking->top.row_count = int_min(count, STANDINGS_ROWS);
    for (int i = 0; i < ranking->top.row_count; i++) {
        ranking->top.rows[i] = rows[i];
        ranking->top.rows[i].ping_ms =
            (uint16_t)int_min(member_ping_ms(&roster->members[rows[i].id]), UINT16_MAX);
    }
}

void ranking_drop(Ranking *ranking, PlayerId id) {
    Standings *top = &ranking->top;
    ranking->ranks[id] = 0;
    for (int i = 0; i < top->row_count; i++) {
        if (top->rows[i].id == id) {
            top->row_count--;
            memmove(&top->rows[i], &top->rows[i + 1], (top->row_count - i) * sizeof(Standing));
        }
    }
}

void ranking_send(const Ranking *ranking, const Roster *roster, Connection *connection) {
    ServerMessage message = {.kind = SERVER_STANDINGS, .standings = ranking->top};
    message.standings.own_rank = ranking->ranks[connection->player];
    if (message.standings.own_rank == 0) {
        return;
    }
    for (int i = 0; i < ranking->top.row_count; i++) {
        feed_introduce(roster, connection, ranking->top.rows[i].id);
    }
    connection_send(connection, message);
}
