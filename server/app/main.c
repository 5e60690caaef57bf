// snowmaze-server: hosts a game, unless a flag asks for something else.
#include "common/base/text.h"
#include "common/maze_files/maze_series.h"
#include "common/os/process.h"
#include "server/app/dedicated.h"
#include "server/app/remote_control.h"
#include "server/service/map_text.h"

#include <stdio.h>
#include <stdlib.h>

static bool print_maze(const ServerSettings *config, Problem *problem) {
    Path folder = {""}; // Without a data folder, paths and the shipped mazes still work.
    server_settings_folder(config, &folder, problem);
    MazeSeries mazes;
    if (!maze_series_load(config->maze, folder.text, &mazes, problem)) {
        return false;
    }
    WorldDef def = server_settings_world(config);
    def.mazes = maze_series_list(&mazes);
    World *world = world_create(&def);
    StringBuilder map = {0};
    map_text_write_fresh(world, &def.rules, &map);
    fputs(string_finish(&map), stdout);
    free(map.text);
    world_destroy(world);
    maze_series_destroy(&mazes);
    return true;
}

static bool run(Settings *settings, const ServerSettings *config, Problem *problem) {
    if (settings_given(settings, "command")) {
        return send_command(settings, config, problem);
    }
    if (settings_given(settings, "query")) {
        return send_query(config, problem);
    }
    return config->print_maze ? print_maze(config, problem)
                              : dedicated_server_run(settings, config, problem);
}

int main(int argc, char **argv) {
    process_prepare_unattended();
    ServerSettings config;
    int status = EXIT_SUCCESS;
    Settings *settings = settings_start(&server_settings_def, argc, argv, &config, &status);
    if (settings == NULL) {
        return status;
    }
    Problem problem;
    bool ok = run(settings, &config, &problem);
    if (ok && (fflush(stdout) != 0 || ferror(stdout))) {
        ok = problem_set(&problem, "Cannot write to standard output.");
    }
    if (!ok) {
        Problem shown;
        text_sanitise(shown.text, sizeof shown.text, problem.text);
        fprintf(stderr, "%s: %s\n", server_settings_def.program, shown.text);
    }
    settings_destroy(settings);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
