#include "client/app/tools/override_report.h"

#include "client/render/materials/override_check.h"
#include "common/base/text.h"
#include "common/os/paths.h"
#include "common/settings/settings.h"

#include <stdio.h>
#include <stdlib.h>

static void print_file(const Override *file) {
    char line[sizeof(Path) + 3 * sizeof(Problem)];
    bool is_used = file->state == OVERRIDE_USED;
    snprintf(line, sizeof line, "%s: %s%s%s%s", file->name.text,
             is_used ? "" : "IGNORED: ", file->note.text,
             is_used && file->flaw.text[0] != '\0' ? ", but " : "", is_used ? file->flaw.text : "");
    char plain[sizeof line];
    text_sanitise(plain, sizeof plain, line);
    puts(plain);
}

int override_report_print(void) {
    Assets assets = {0};
    Path folder;
    Problem problem;
    bool ok = path_of_game_data(&assets.game, &problem) && overrides_folder(&folder, &problem);
    if (ok) {
        assets.overrides = overrides_scan(folder.text);
        ok = override_check(&assets, &problem);
    }
    int count = assets.overrides.count;
    int used = 0;
    for (int i = 0; ok && i < count; i++) {
        print_file(&assets.overrides.files[i]);
        used += assets.overrides.files[i].state == OVERRIDE_USED;
    }
    overrides_destroy(&assets.overrides);
    if (!ok) {
        fprintf(stderr, "snowmaze: %s\n", problem.text);
        return EXIT_FAILURE;
    }
    printf("%d used and %d ignored in %s\n", used, count - used, folder.text);
    return used == count ? EXIT_SUCCESS : EXIT_USAGE;
}
