// Whatever a maze file can hold. What is accepted must read back from its own drawing, and must
// make a game that runs in every mode.
#include "common/maze_files/maze_file.h"
#include "common/maze/maze_text.h"
#include "server/game/world.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

static void check_reads_back(const Blueprint *blueprint) {
    char *text = blueprint_to_text(blueprint);
    Blueprint again;
    Problem problem;
    if (!maze_file_parse("drawing", text, strlen(text), &again, &problem)) {
        abort();
    }
    char *text_again = blueprint_to_text(&again);
    if (strcmp(text, text_again) != 0) {
        abort();
    }
    free(text_again);
    free(text);
    blueprint_destroy(&again);
}

static void play_a_moment(const Blueprint *blueprint, Mode mode) {
    enum { PLAYERS = 3, TICKS = 12 };
    Rules rules = rules_of_mode(mode);
    rules_set_tick_rate(&rules, MIN_TICK_RATE);
    World *world =
        world_create(&(WorldDef){.rules = rules, .max_players = PLAYERS, .mazes = {blueprint, 1}});
    for (int i = 0; i < PLAYERS; i++) {
        world_join(world, NULL);
    }
    for (int tick = 0; tick < TICKS; tick++) {
        Snapshot known;
        world_observe(world, 1, &known);
        Input input = {.buttons = BUTTON_SPRINT, .forward = AXIS_MAX, .yaw = (Angle)(tick * 997)};
        world_apply_input(world, 1, (TimedInput){input, known.self.epoch, known.tick});
        world_tick(world);
    }
    world_destroy(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    Blueprint blueprint;
    Problem problem;
    if (maze_file_parse("input", (const char *)bytes, length, &blueprint, &problem)) {
        check_reads_back(&blueprint);
        play_a_moment(&blueprint, (Mode)(length % MODE_COUNT));
        blueprint_destroy(&blueprint);
    }
    return 0;
}
