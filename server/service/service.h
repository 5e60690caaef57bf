// A running server together with its settings, records and log. It opens no port and has no loop of
// its own, so that snowmaze-server and a local game on any platform can run it alike.
#pragma once

#include "common/base/rate_limit.h"
#include "common/log/log.h"
#include "common/maze_files/maze_series.h"
#include "common/net/page.h"
#include "common/net/query.h"
#include "server/records/records.h"
#include "server/records/result_tracker.h"
#include "server/service/access.h"
#include "server/service/departures.h"
#include "server/service/held_replies.h"
#include "server/service/kick_vote.h"
#include "server/service/settings.h"
#include "server/service/tick_schedule.h"

typedef struct Service Service;

typedef struct {
    void (*on_chat_command)(Service *service, PlayerId sender, const char *line);
    void (*on_event)(void *context, const Event *event); // Optional.
    void *context;
} ServiceHooks;

struct Service {
    // The program fills these in before it calls service_open.
    Settings *settings;
    ServerSettings config; // The values that are in force.
    Log *log;              // NULL for none.
    ServiceHooks hooks;
    bool offers_page; // Whatever `web_port` says, the page is served if that can be done.

    Path folder;      // Empty if the user has no home.
    MazeSeries mazes; // Those that `config.maze` names.
    Records *records;
    ResultTracker results;
    HeldReplies change_replies;
    HeldReplies copy_replies; // The one that waits for a backup or a restore.
    bool cannot_save;         // The last save failed, and the log has said so.

    bool has_identity;
    Identity identity;
    Address address;   // Where it listens on UDP, or ADDRESS_NONE.
    uint16_t port;     // The UDP port, or 0 if there is none.
    uint16_t web_port; // The TCP port of the page, or 0 if there is none.
    PageLink web_link; // Empty if there is none.
    Server *server;
    RateLimiter refusal_lines;
    Departures departures;
    KickVotes kick_votes;
    bool mode_is_voted; // The players chose the mode, so `save` leaves it out.

    TickSchedule schedule;
    TickTimes tick_times;
    bool needs_tick; // Something other than a packet has changed the game.
    Micros started;
    Micros stop_by; // 0 until it is told to stop.
};

// A service starts in the following three steps, between which the program opens its ports.

// Opens the data folder, the mazes and the records. Unless `needs_folder` is set, the service also
// runs where the folder cannot be created, and then keeps nothing.
bool service_open(Service *service, bool needs_folder, Problem *problem);

// Reads the server's key if there is one. It fails if that is damaged.
bool service_load_key(Service *service, Problem *problem);

// Reads or makes the key of a service that is not open. Returns false if there can be none on disk.
bool service_keep_key(Service *service);

// Starts the game on those transports, which must outlive the service. If there was no key it first
// makes one, which waits for the disk.
void service_start(Service *service, Transport *const transports[MAX_TRANSPORTS]);

// Gives up on what is still unsaved, and answers the commands that were waiting for that. It may be
// called after any step has failed. The settings and the log remain the program's.
void service_close(Service *service);

// Runs the tick that is due, and schedules the next. See tick_schedule_advance for `most_behind`.
void service_tick(Service *service, int most_behind);

// Whether there is nothing to tick until a packet arrives.
bool service_is_idle(const Service *service);

// Puts new settings in force, except those that are fixed at the start. If the rules have changed,
// the game starts afresh.
void service_apply_settings(Service *service, ServerSettings config);

// Reads the mazes that `source` names, and starts afresh if they are not those being played. If it
// fails, nothing changes.
bool service_load_mazes(Service *service, const char *source, Problem *problem);

// Reads the settings file and the mazes again, and logs the outcome.
bool service_reload(Service *service, Problem *problem);

// Starts that level with fresh scores.
void service_restart(Service *service, int level);

// Removes every player who is banned, and returns how many there were.
int service_enforce_bans(Service *service);

ServerStatus service_status(const Service *service);

// Begins to stop. Go on ticking until service_has_stopped, which is once the players have been told
// and the records saved, or after a second.
void service_stop(Service *service);
bool service_has_stopped(const Service *service, Micros now);
