#include "common/base/log.h"

#include "common/base/clock.h"
#include "common/base/log_line.h"
#include "common/base/memory.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Bounds the queue but for its last entry, so that even the map of a huge maze gets through.
enum { QUEUE_BYTES = 1024 * 1024 };

#define CLOSE_PATIENCE (500 * MILLISECOND)

const char *const log_format_names[] = {"text", "json", NULL};

typedef struct Line {
    struct Line *next;
    char *text;
} Line;

struct Log {
    int descriptor;
    LogFormat format;
    pthread_t writer;

    pthread_mutex_t mutex; // Guards all below.
    pthread_cond_t changed;
    Line *first, **end;
    size_t queued_bytes;
    uint64_t dropped, unreported;
    bool closing;
    bool finished;  // The writer has nothing more to do.
    bool abandoned; // log_close has stopped waiting, so the writer frees the log.
};

static void destroy(Log *log) {
    pthread_cond_destroy(&log->changed);
    pthread_mutex_destroy(&log->mutex);
    free(log);
}

static void append(Log *log, char *text) {
    Line *line = memory_allocate(1, sizeof *line);
    line->text = text;
    *log->end = line;
    log->end = &line->next;
    log->queued_bytes += strlen(text);
    pthread_cond_broadcast(&log->changed);
}

static bool write_line(int descriptor, const char *text) {
    for (size_t left = strlen(text); left > 0;) {
        ssize_t written = write(descriptor, text, left);
        if (written >= 0) {
            text += written;
            left -= (size_t)written;
        } else if (errno == EAGAIN) { // Whoever shares the descriptor has made it non-blocking.
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

// Called with the mutex held, which it lets go of while it writes.
static void write_first_line(Log *log) {
    Line *line = log->first;
    if (!log->abandoned) {
        pthread_mutex_unlock(&log->mutex);
        bool written = write_line(log->descriptor, line->text);
        pthread_mutex_lock(&log->mutex);
        log->dropped += !written;
    }
    log->first = line->next;
    if (log->first == NULL) {
        log->end = &log->first;
    }
    log->queued_bytes -= strlen(line->text);
    free(line->text);
    free(line);
}

static void *run_writer(void *argument) {
    Log *log = argument;
    pthread_mutex_lock(&log->mutex);
    while (!log->finished) {
        if (log->first != NULL) {
            write_first_line(log);
        } else if (log->unreported > 0) {
            const LogField fields[] = {LOG_INT("lines", log->unreported), {0}};
            append(log, log_line_of_event(log->format, "log_dropped", fields));
            log->unreported = 0;
        } else if (log->closing) {
            log->finished = true;
        } else {
            pthread_cond_wait(&log->changed, &log->mutex);
        }
    }
    bool abandoned = log->abandoned;
    pthread_cond_broadcast(&log->changed);
    pthread_mutex_unlock(&log->mutex);
    if (abandoned) {
        destroy(log);
    }
    return NULL;
}

Log *log_open(int descriptor, LogFormat format) {
    Log *log = memory_allocate(1, sizeof *log);
    log->descriptor = descriptor;
    log->format = format;
    log->end = &log->first;
    pthread_mutex_init(&log->mutex, NULL);
    pthread_cond_init(&log->changed, NULL);

    // With every signal blocked in the writer, a closed pipe is an error rather than SIGPIPE, a job
    // in the background is not stopped by SIGTTOU, and the program's own signals go elsewhere.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create(&log->writer, NULL, run_writer, log) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return memory_or_abort(started ? log : NULL);
}

void log_close(Log *log) {
    if (log == NULL) {
        return;
    }
    struct timespec deadline = clock_timespec(clock_now() + CLOSE_PATIENCE);
    pthread_t writer = log->writer;
    pthread_mutex_lock(&log->mutex);
    log->closing = true;
    pthread_cond_broadcast(&log->changed);
    for (int error = 0; !log->finished && error == 0;) {
        error = pthread_cond_clockwait(&log->changed, &log->mutex, CLOCK_MONOTONIC, &deadline);
    }
    bool finished = log->finished;
    log->abandoned = !finished;
    pthread_mutex_unlock(&log->mutex);
    if (finished) {
        pthread_join(writer, NULL);
        destroy(log);
    } else {
        pthread_detach(writer);
    }
}

// After one drop all are dropped until the queue is empty, so the report stands where the gap is.
static void enqueue(Log *log, char *text) {
    pthread_mutex_lock(&log->mutex);
    if (log->unreported == 0 && log->queued_bytes < QUEUE_BYTES) {
        append(log, text);
    } else {
        log->dropped++;
        log->unreported++;
        free(text);
    }
    pthread_mutex_unlock(&log->mutex);
}

void log_event(Log *log, const char *event, const LogField *fields) {
    if (log != NULL) {
        enqueue(log, log_line_of_event(log->format, event, fields));
    }
}

void log_paragraph(Log *log, const char *event, const char *text) {
    if (log != NULL) {
        enqueue(log, log_line_of_paragraph(log->format, event, text));
    }
}

uint64_t log_dropped(Log *log) {
    pthread_mutex_lock(&log->mutex);
    uint64_t dropped = log->dropped;
    pthread_mutex_unlock(&log->mutex);
    return dropped;
}
