#include "common/os/clock.h"
#include "common/os/paths.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <stdio.h>
#include <windows.h>

TEST(user_folders_are_in_app_data) {
    Path path;
    Problem problem;
    setenv("APPDATA", "C:\\Roaming", true);
    setenv("LOCALAPPDATA", "C:\\Local", true);
    setenv("XDG_DATA_HOME", "relative", true);
    unsetenv("XDG_CONFIG_HOME");
    assert_true(path_of_user_folder(FOLDER_DATA, &path, &problem));
    assert_string_equal(path.text, "C:\\Local\\snowmaze");
    assert_true(path_of_user_folder(FOLDER_CONFIG, &path, &problem));
    assert_string_equal(path.text, "C:\\Roaming\\snowmaze");
}

TEST(paths_are_utf8_for_us_and_for_the_c_library) {
    Path folder = scratch_create();
    Path path = scratch_write(&folder, "홈\\José/file", "text");
    assert_true(SetCurrentDirectoryA(folder.text));
    assert_int_not_equal(GetFileAttributesW(L"홈\\José\\file"), INVALID_FILE_ATTRIBUTES);
    assert_true(SetCurrentDirectoryA(".."));
    FILE *file = fopen(path.text, "rb");
    assert_non_null(file);
    fclose(file);
    scratch_remove(&folder);
}

TEST(the_program_draws_its_own_pixels_at_any_scale) {
    assert_true(IsProcessDPIAware());
}

TEST(a_sleep_shorter_than_a_millisecond_is_not_skipped) {
    Micros start = clock_now();
    for (int i = 0; i < 100; i++) {
        clock_sleep_until(clock_now() + MILLISECOND / 2);
    }
    assert_true(clock_now() - start >= 40 * MILLISECOND);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(user_folders_are_in_app_data),
        cmocka_unit_test(paths_are_utf8_for_us_and_for_the_c_library),
        cmocka_unit_test(the_program_draws_its_own_pixels_at_any_scale),
        cmocka_unit_test(a_sleep_shorter_than_a_millisecond_is_not_skipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
