#include "server/ops/replies.h"

#include "common/base/memory.h"
#include "common/base/text_stream.h"

#include <stdlib.h>
#include <string.h>

struct HeldReply {
    HeldReply *next;
    Ticket ticket;
    Caller caller;
    char *text;
};

void replies_hold(Replies *replies, Ticket ticket, const Caller *caller, const char *text) {
    HeldReply **end = &replies->first;
    while (*end != NULL) {
        end = &(*end)->next;
    }
    *end = memory_allocate(1, sizeof **end);
    **end = (HeldReply){.ticket = ticket, .caller = *caller, .text = memory_or_abort(strdup(text))};
}

void replies_release(Replies *replies, Ticket ticket, const Problem *failure) {
    while (replies->first != NULL && replies->first->ticket <= ticket) {
        HeldReply *reply = replies->first;
        replies->first = reply->next;
        TextStream stream;
        FILE *out = text_stream_start(&stream);
        if (failure == NULL) {
            fprintf(out, "%sSaved.\n", reply->text);
        } else {
            fprintf(out, "%s%s It holds while this server runs, which will keep trying.\n",
                    reply->text, failure->text);
        }
        char *text = text_stream_finish(&stream);
        reply->caller.answer(&reply->caller, failure == NULL, text);
        free(text);
        free(reply->text);
        free(reply);
    }
}
