// Commands typed in the game's chat, which only admins may give.
#pragma once

#include "server/ops/service.h"

void admin_chat_run(Service *service, PlayerId sender, const char *line);
