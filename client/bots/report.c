#include "client/bots/report.h"

#include "common/base/integer.h"
#include "common/base/json.h"
#include "common/base/memory.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void count_outcome(Report *report, const Bot *bot) {
    const Replica *replica = client_replica(bot->client);
    bool ended = client_stage(bot->client) == CLIENT_ENDED;
    report->joined += bot->has_joined;
    report->dropped += bot->has_joined && client_stats(bot->client)->drops > 0;
    report->refused += !bot->has_joined && ended;
    report->running += !ended;
    report->playing += client_stage(bot->client) == CLIENT_PLAYING;
    report->tokens += replica->current.snapshot.self.tokens_taken;
    report->catches += replica->times_caught;
    report->levels = int_max(report->levels, replica->levels_cleared);
}

Report report_outcomes(const Bot *bots, int count) {
    Report report = {0};
    for (int i = 0; i < count; i++) {
        count_outcome(&report, &bots[i]);
    }
    return report;
}

Report report_gather(const Bot *bots, int count) {
    Report report = report_outcomes(bots, count);
    uint32_t corrections[CORRECTION_BINS] = {0};
    double seconds = 0;
    for (const Bot *bot = bots; bot < bots + count; bot++) {
        for (int bin = 0; bin < CORRECTION_BINS; bin++) {
            corrections[bin] += client_stats(bot->client)->corrections[bin];
        }
        Traffic traffic = bot->transport->traffic(bot->transport);
        report.down_bytes_per_s += (double)traffic.bytes_received;
        report.up_bytes_per_s += (double)traffic.bytes_sent;
        report.datagrams_down += traffic.datagrams_received;
        report.datagrams_up += traffic.datagrams_sent;
        seconds += (double)(bot->active_until - bot->started_at) / SECOND;
    }
    report.correction_p99 = corrections_quantile(corrections, 0.99);
    report.down_bytes_per_s = seconds > 0 ? round(report.down_bytes_per_s / seconds) : 0;
    report.up_bytes_per_s = seconds > 0 ? round(report.up_bytes_per_s / seconds) : 0;
    return report;
}

void report_print(const Report *report) {
    printf("Clients:     %d joined, %d refused, %d dropped\n", report->joined, report->refused,
           report->dropped);
    printf("Play:        %d levels cleared, %d tokens, %d catches\n", report->levels,
           report->tokens, report->catches);
    printf("Corrections: 99%% within %.3f units\n", report->correction_p99);
    printf("Traffic:     %.0f B/s down and %.0f B/s up for each\n", report->down_bytes_per_s,
           report->up_bytes_per_s);
}

void report_print_json(const Report *report) {
    const struct {
        const char *name;
        double value;
    } figures[] = {
        {"joined", report->joined},
        {"refused", report->refused},
        {"dropped", report->dropped},
        {"tokens", report->tokens},
        {"catches", report->catches},
        {"levels", report->levels},
        {"correction_p99", report->correction_p99},
        {"down_bytes_per_s", report->down_bytes_per_s},
        {"up_bytes_per_s", report->up_bytes_per_s},
        {"datagrams_down", (double)report->datagrams_down},
        {"datagrams_up", (double)report->datagrams_up},
    };
    cJSON *root = cJSON_CreateObject();
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        cJSON_AddNumberToObject(root, figures[i].name, figures[i].value);
    }
    char *line = cJSON_PrintUnformatted(root);
    puts(line);
    cJSON_free(line);
    cJSON_Delete(root);
}

// Empty if nothing went wrong.
static Problem complaint_of(const Bot *bot) {
    Problem complaint = {0};
    if (client_stage(bot->client) == CLIENT_ENDED) {
        client_reason(bot->client, &complaint);
        problem_set(&complaint, "%s: %s", bot->has_joined ? "dropped" : "refused", complaint.text);
    } else if (client_stats(bot->client)->drops > 0) {
        problem_set(&complaint, "dropped: The connection was lost along the way.");
    } else if (!bot->has_joined) {
        problem_set(&complaint, "not in: The run ended before the server had let them in.");
    }
    return complaint;
}

static int compare_complaints(const void *a, const void *b) {
    return strcmp(((const Problem *)a)->text, ((const Problem *)b)->text);
}

bool report_complaints(const Bot *bots, int count) {
    Problem *complaints = memory_allocate(count, sizeof *complaints);
    for (int i = 0; i < count; i++) {
        complaints[i] = complaint_of(&bots[i]);
    }
    qsort(complaints, count, sizeof *complaints, compare_complaints);
    bool all_well = true;
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_complaints(&complaints[first], &complaints[end]) == 0) {
            end++;
        }
        if (complaints[first].text[0] != '\0') {
            fprintf(stderr, "%s: %d of %d %s\n", bot_options_def.program, end - first, count,
                    complaints[first].text);
            all_well = false;
        }
    }
    free(complaints);
    return all_well;
}
