// The window's own files, as each release wrote them. Unlike the other fixtures, they need the
// client.
#include "client/app/client_settings.h"
#include "client/input/gamepad_mappings.h"
#include "client/progress/personal_bests.h"
#include "tests/integration/fixtures.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <stdlib.h>

TEST(the_clients_settings_of_1_0_hold) {
    ClientSettings config;
    assert_settings_hold("1.0/client.json", &client_settings_def, &config);
    assert_int_equal(config.preferences.colour, 0x3fa9f5);
    assert_int_equal(config.preferences.mode, MODE_CRAWL);
    assert_int_equal(config.size.height, 1080);
}

TEST(the_clients_settings_of_1_1_hold) {
    ClientSettings config;
    assert_settings_hold("1.1/client.json", &client_settings_def, &config);
    const Preferences *preferences = &config.preferences;
    assert_int_equal(preferences->hat, HAT_ANTLERS);
    assert_int_equal(preferences->emote, EMOTE_DANCE);
    assert_int_equal(preferences->mode, MODE_EXPEDITION);
    assert_int_equal(preferences->music_volume, 35);
    assert_string_equal(preferences->maze.text, "hedge-rings");
}

TEST(the_progress_of_1_1_holds) {
    enum { WRITTEN_ON = 20261231 };
    Path home = scratch_create();
    Path folder = scratch_path(&home, "snowmaze");
    Problem problem;
    assert_true(folder_create(folder.text, &problem));
    fixture_copy("1.1/progress.json", &folder);
    setenv("XDG_DATA_HOME", home.text, true);
    PersonalBests bests = {0};
    assert_true(personal_bests_load(&bests, WRITTEN_ON, &problem));
    assert_int_equal(bests.depth, 1);
    assert_int_equal(bests.medals.levels[0], MEDAL_GOLD);
    assert_int_equal(personal_bests_daily(&bests, WRITTEN_ON), 1);
    scratch_remove(&home);
}

TEST(the_saved_gamepad_of_1_1_keeps_every_control) {
    Problem problem;
    char *line =
        file_read(FIXTURES "/1.1/saved_gamepads.txt", MAPPING_CAPACITY, &(size_t){0}, &problem);
    assert_non_null(line);
    line[strcspn(line, "\n")] = '\0';
    MappingLine cleaned;
    assert_true(mapping_line_clean(line, &cleaned, &problem));
    assert_string_equal(cleaned.text,
                        "03000000fefe00000100000001000000,,a:b0,b:b1,x:b2,y:b3,leftx:a0,lefty:a1,"
                        "rightx:a3,righty:a4~,dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,"
                        "leftshoulder:b4,rightshoulder:b5,lefttrigger:a2,righttrigger:a5,back:b6,"
                        "start:b7,leftstick:b9");
    free(line);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clients_settings_of_1_0_hold),
        cmocka_unit_test(the_clients_settings_of_1_1_hold),
        cmocka_unit_test(the_progress_of_1_1_holds),
        cmocka_unit_test(the_saved_gamepad_of_1_1_keeps_every_control),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
