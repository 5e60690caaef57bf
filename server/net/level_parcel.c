#include "server/net/level_parcel.h"

bool level_parcel_pack(LevelParcel *parcel, const Level *level) {
    if (parcel->count > 0 && parcel->serial == level->serial) {
        return false;
    }
    parcel->serial = level->serial;
    parcel->count = 1 + maze_piece_count(&level->maze);
    server_message_encode((ServerMessage){.kind = SERVER_LEVEL, .level = *level}, parcel->messages);
    for (int i = 1; i < parcel->count; i++) {
        ServerMessage piece = {.kind = SERVER_MAZE, .maze = maze_piece_cut(&level->maze, i - 1)};
        server_message_encode(piece, &parcel->messages[i]);
    }
    return true;
}

bool level_parcel_send(const LevelParcel *parcel, Connection *connection, int *allowance) {
    Told *told = &connection->told;
    if (told->level_serial != parcel->serial) {
        told->level_serial = parcel->serial;
        told->level_messages = 0;
    }
    for (; *allowance > 0 && told->level_messages < parcel->count; --*allowance) {
        link_send_reliable(&connection->link, &parcel->messages[told->level_messages++]);
    }
    return told->level_messages == parcel->count;
}
