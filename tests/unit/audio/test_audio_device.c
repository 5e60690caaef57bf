// A program of its own, since OpenAL reads its settings once in a process.
#include "client/audio/audio.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <AL/alc.h>

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

TEST(with_no_device_nothing_fails_and_nothing_is_printed) {
    Path folder = scratch_create();
    // ALSA with an empty configuration has no device, whatever the machine has, and says so.
    setenv("ALSA_CONFIG_PATH", scratch_write(&folder, "alsa.conf", "").text, 1);
    setenv("ALSOFT_DRIVERS", "alsa", 1);
    unsetenv("ALSOFT_LOGLEVEL");
    int terminal = dup(STDERR_FILENO);
    int capture = open(scratch_path(&folder, "stderr").text, O_CREAT | O_RDWR, 0600);
    dup2(capture, STDERR_FILENO);

    Audio *audio = audio_create();
    audio_set_volume(audio, 0.5F);
    audio_update(audio, NULL, NULL, 0.02F);
    audio_tick(audio);
    audio_confirm(audio);
    audio_destroy(audio);
    const ALCdevice *device = alcOpenDevice(NULL);

    dup2(terminal, STDERR_FILENO);
    assert_null(device);
    assert_int_equal(lseek(capture, 0, SEEK_END), 0);
    close(capture);
    close(terminal);
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_device_nothing_fails_and_nothing_is_printed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
