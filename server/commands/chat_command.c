// Takes commands from the game's chat, and answers them there.
#include "server/commands/command.h"

#include "common/base/text.h"

#include <string.h>

// A large map would fill the admin's connection, and the chat could not show it anyway.
enum { MAX_CHAT_LINES = 24 };

static void answer_in_chat(const CommandSender *sender, bool ok, const char *text) {
    (void)ok;
    Service *service = sender->context;
    ServerPlayer player;
    // By now the sender may have left, and another player may have their id.
    if (!server_player(service->server, sender->id, &player) ||
        !key_equal(&player.key, &sender->key)) {
        return;
    }
    for (int lines = 0; text[0] != '\0' && lines < MAX_CHAT_LINES; lines++) {
        char line[CHAT_CAPACITY];
        size_t length = strcspn(text, "\n");
        text_copy(line, length < sizeof line ? length + 1 : sizeof line, text);
        server_say(service->server, sender->id, line);
        text += length + (text[length] == '\n');
    }
    if (text[0] != '\0') {
        server_say(service->server, sender->id, "The rest shows only on the server's console.");
    }
}

void command_run_from_chat(Service *service, PlayerId id, const char *line) {
    ServerPlayer player;
    if (!server_player(service->server, id, &player)) {
        return;
    }
    CommandSender sender = {.answer = answer_in_chat,
                            .context = service,
                            .privilege = access_of_player(service->records, &player),
                            .id = id,
                            .key = player.key};
    text_copy(sender.name, sizeof sender.name, player.profile.name);
    command_run(service, &sender, line);
}
