#include "client/bots/bot.h"

#include "common/base/text.h"
#include "common/http/websocket_client.h"
#include "common/net/udp/udp_transport.h"

bool bot_start(Bot *bot, int index, const BotOptions *options, Address server,
               const KeyText *fingerprint, Micros now, Problem *problem) {
    uint64_t seed = random_mix((uint64_t)options->seed << 32 | (uint32_t)index);
    ServerLinkDef server_link = {.server = server,
                                 .fingerprint = *fingerprint,
                                 .identity = identity_generate(),
                                 .hello.profile.is_bot = !options->as_people};
    text_copy(server_link.hello.profile.name, NAME_CAPACITY, options->name);
    text_copy(server_link.hello.password, PASSWORD_CAPACITY, options->password);
    if (index == 0 && options->key[0] != '\0' &&
        !identity_load(options->key, &server_link.identity, problem)) {
        return false;
    }
    if (bot_options_want_bad_link(options)) {
        bot->relay = relay_open(server, options->link, seed, problem);
        if (bot->relay == NULL) {
            return false;
        }
        server_link.server = relay_address(bot->relay);
    }
    WebSocketUrl url;
    bot->transport = server_link.transport = websocket_url_parse(options->server, &url, problem)
                                                 ? websocket_open_client(&url)
                                                 : udp_open_client(server_link.server, problem);
    if (bot->transport == NULL) {
        return false;
    }
    bot->client =
        client_create(&(ClientDef){.server_link = server_link, .maze_cache = bot->maze_cache}, now);
    bot->pilot = autopilot_create(options->skill, seed);
    bot->started_at = bot->active_until = now;
    return true;
}

void bot_stop(Bot *bot) {
    if (bot->client != NULL) {
        client_destroy(bot->client);
        autopilot_destroy(bot->pilot);
        bot->transport->destroy(bot->transport);
    }
    if (bot->relay != NULL) {
        relay_close(bot->relay);
    }
}

static void time_snapshots(Bot *bot, Micros now) {
    static const Micros shortest_stall = 100 * MILLISECOND;
    Tick tick = client_replica(bot->client)->current.snapshot.tick;
    if (tick != bot->newest_tick) {
        Micros wait = bot->snapshot_at != 0 ? now - bot->snapshot_at : 0;
        bot->stalls += wait > shortest_stall;
        bot->longest_wait = wait > bot->longest_wait ? wait : bot->longest_wait;
        bot->newest_tick = tick;
        bot->snapshot_at = now;
    }
}

void bot_update(Bot *bot, const BotOptions *options, Micros now) {
    if (client_stage(bot->client) == CLIENT_ENDED) {
        return;
    }
    client_update(bot->client, &(ClientSteering){.pilot = bot->pilot}, now);
    bot->active_until = now;
    time_snapshots(bot, now);
    if (bot->has_joined || client_stage(bot->client) != CLIENT_PLAYING) {
        return;
    }
    bot->has_joined = true;
    if (options->say[0] != '\0') {
        ClientMessage message = {.kind = CLIENT_CHAT};
        text_copy(message.chat, sizeof message.chat, options->say);
        client_send(bot->client, message);
    }
}
