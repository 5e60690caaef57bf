// Plays views through OpenAL's loopback device, and measures what comes out.
#include "client/audio/soundscape.h"
#include "common/base/memory.h"
#include "common/maze/ground.h"
#include "tests/support/test.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>

#include <math.h>
#include <stdlib.h>

enum { RATE = 44100, FRAME_RATE = 50, BLOCK = RATE / FRAME_RATE };

// The listener stands in the middle of a corridor that runs from west to east. Others like it lie
// to the north and the south, with walls between.
typedef struct {
    ALCdevice *device;
    Mixer *mixer;
    Soundscape soundscape;
    Level level;
    View view;
    Camera camera;
} Studio;

static const float middle_x = 45;
static const float middle_z = 9;

static int open_studio(void **state) {
    static const ALCint format[] = {ALC_FORMAT_CHANNELS_SOFT,
                                    ALC_STEREO_SOFT,
                                    ALC_FORMAT_TYPE_SOFT,
                                    ALC_FLOAT_SOFT,
                                    ALC_FREQUENCY,
                                    RATE,
                                    0};
    setenv("ALSOFT_DRIVERS", "null", 1);
    Studio *studio = memory_allocate(1, sizeof *studio);
    *state = studio;
    studio->device = alcLoopbackOpenDeviceSOFT(NULL);
    studio->mixer = mixer_create(studio->device, format);
    studio->level.maze = maze_create(16, 3);
    for (int i = 0; i < 15 * 3; i++) {
        maze_open(&studio->level.maze, cell_at(i % 15, i / 15), EAST);
    }
    return studio->mixer == NULL;
}

static int close_studio(void **state) {
    Studio *studio = *state;
    soundscape_destroy(&studio->soundscape);
    maze_destroy(&studio->level.maze);
    mixer_destroy(studio->mixer);
    alcCloseDevice(studio->device);
    free(studio);
    return 0;
}

// Root mean squares.
typedef struct {
    double left, right, both;
    double treble; // Of the differences between samples.
    float peak;
} Levels;

static Levels record(Studio *studio, float seconds) {
    Levels sums = {0};
    float previous = 0;
    int frames = (int)(seconds * FRAME_RATE);
    for (int frame = 0; frame < frames; frame++) {
        soundscape_update(&studio->soundscape, studio->mixer, &studio->view, &studio->camera,
                          1.0F / FRAME_RATE);
        studio->view.event_count = 0;
        float block[BLOCK][2];
        alcRenderSamplesSOFT(studio->device, block, BLOCK);
        for (int i = 0; i < BLOCK; i++) {
            sums.left += pow((double)block[i][0], 2);
            sums.right += pow((double)block[i][1], 2);
            sums.treble += pow((double)(block[i][0] + block[i][1] - previous), 2);
            previous = block[i][0] + block[i][1];
            sums.peak = fmaxf(sums.peak, fmaxf(fabsf(block[i][0]), fabsf(block[i][1])));
        }
    }
    double count = (double)frames * BLOCK;
    return (Levels){sqrt(sums.left / count), sqrt(sums.right / count),
                    sqrt((sums.left + sums.right) / count), sqrt(sums.treble / count), sums.peak};
}

// Empties the view, and lets the last sounds die away.
static Studio *quiet_studio(void **state) {
    Studio *studio = *state;
    studio->view = (View){.level = &studio->level,
                          .own_id = 1,
                          .subject = {.id = 1, .position = {middle_x, 0, middle_z}}};
    studio->camera = (Camera){0};
    record(studio, 2.5F);
    return studio;
}

static Levels record_snowman(Studio *studio, float east, float south) {
    studio->view.entity_count = 1;
    studio->view.entities[0] = (ViewEntity){.id = MAX_PLAYERS + 1,
                                            .kind = ENTITY_SNOWMAN,
                                            .position = {middle_x + east, 0, middle_z + south}};
    record(studio, 0.6F);
    return record(studio, 2.4F);
}

static void a_snowman_on_the_left_is_louder_on_the_left(void **state) {
    Studio *studio = quiet_studio(state);
    Levels west = record_snowman(studio, -6, 0);
    assert_true(west.left > 2 * west.right);
    Levels east = record_snowman(studio, 6, 0);
    assert_true(east.right > 2 * east.left);
    studio->camera.yaw = 3.14159F;
    Levels turned = record_snowman(studio, 6, 0);
    assert_true(turned.left > 2 * turned.right);
}

static void a_wall_makes_him_duller_and_quieter(void **state) {
    Studio *studio = quiet_studio(state);
    Levels walled = record_snowman(studio, 0, -6);
    studio->camera.yaw = 1.5708F;
    Levels open = record_snowman(studio, 6, 0);
    assert_true(walled.both < 0.6 * open.both);
    assert_true(walled.treble / walled.both < 0.6 * open.treble / open.both);
}

static void he_fades_with_distance_and_falls_silent_in_a_pause(void **state) {
    Studio *studio = quiet_studio(state);
    double wind = record(studio, 2).treble;
    double near = record_snowman(studio, 6, 0).treble;
    double far = record_snowman(studio, 24, 0).treble;
    assert_true(near > 2 * far);
    assert_true(far > 3 * wind);
    studio->view.paused = true;
    assert_true(record_snowman(studio, 6, 0).treble < far / 3);
}

static void what_happens_to_the_player_is_heard_over_the_wind(void **state) {
    static const EventKind kinds[] = {EVENT_TOKEN, EVENT_CAUGHT, EVENT_THAW, EVENT_CLEARED};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Studio *studio = quiet_studio(state);
        double wind = record(studio, 0.3F).both;
        studio->view.event_count = 1;
        studio->view.events[0] = (ViewEvent){.kind = kinds[i], .actor = 1};
        Levels levels = record(studio, 0.3F);
        assert_true(levels.both > 2 * wind);
        assert_true(levels.peak < 0.9F);
    }
}

static void sprinting_is_louder_than_walking_and_standing_is_silent(void **state) {
    Studio *studio = quiet_studio(state);
    double standing = record(studio, 2).treble;
    studio->view.subject.speed = 6;
    double walking = record(studio, 2).treble;
    studio->view.subject.speed = 10;
    studio->view.subject.flags = PLAYER_SPRINTING;
    assert_true(record(studio, 2).treble > 1.5 * walking);
    assert_true(walking > 1.5 * standing);
}

static void surf_is_heard_on_the_shore_and_the_volume_silences_it(void **state) {
    Studio *studio = quiet_studio(state);
    double inland = record(studio, 5).treble;
    studio->view.subject.position[0] = -55;
    assert_true(record(studio, 5).treble > 3 * inland);
    mixer_set_gain(studio->mixer, 0);
    record(studio, 0.2F);
    assert_true(record(studio, 0.5F).peak < 0.0001F);
    mixer_set_gain(studio->mixer, 1);
}

static void each_action_is_heard_by_both_players_and_does_not_clip(void **state) {
    static const ViewEvent events[] = {
        {EVENT_THROW, .actor = 1},
        {EVENT_SPLAT, .actor = 1},
        {EVENT_HIT, .actor = 1, .other = 2, .value = 1},
        {EVENT_HIT, .actor = 2, .other = 1, .value = 1},
        {EVENT_SPILL, .actor = 1, .other = 2},
        {EVENT_SPILL, .actor = 2, .other = 1},
        {EVENT_PICK_UP, .actor = 1},
        {EVENT_BANK, .actor = 1},
        {EVENT_GIFT_USED, .actor = 1, .value = GIFT_COCOA},
        {EVENT_GIFT_USED, .actor = 1, .value = GIFT_TORCH},
        {EVENT_GIFT_USED, .actor = 1, .value = GIFT_ICE},
        {EVENT_SLIP, .actor = 1, .other = 2},
        {EVENT_MELT, .actor = 1},
        {EVENT_EMOTE, .actor = 1},
        {EVENT_HUNTER, .actor = 1},
        {.kind = EVENT_BLIZZARD},
        {.kind = EVENT_COMET_FALLING},
        {EVENT_COMET_TAKEN, .actor = 1},
        {EVENT_COMET_DROPPED, .actor = 1, .other = 2},
        {EVENT_COMET_BANKED, .actor = 1},
    };
    for (size_t i = 0; i < COUNT_OF(events); i++) {
        Studio *studio = quiet_studio(state);
        double wind = record(studio, 0.3F).treble;
        ViewEvent *event = &studio->view.events[studio->view.event_count++];
        *event = events[i];
        event->position[0] = middle_x + 3;
        event->position[2] = middle_z;
        Levels levels = record(studio, 0.4F);
        assert_true(levels.treble > 3 * wind);
        assert_true(levels.peak < 0.9F);
    }
}

static Levels record_beside(Studio *studio, EntityKind kind, uint16_t flags, float seconds) {
    studio->view.entity_count = 1;
    studio->view.entities[0] =
        (ViewEntity){MAX_PLAYERS + 1, kind, flags, .position = {middle_x + 4, 0, middle_z}};
    return record(studio, seconds);
}

static void a_bonfire_crackles_and_a_blizzard_howls(void **state) {
    Studio *studio = quiet_studio(state);
    double wind = record(studio, 2).treble;
    // The wind comes in gusts, so the ratio is from 2.2 to 3.3, by how long the other tests took.
    assert_true(record_beside(studio, ENTITY_BONFIRE, 0, 2).treble > 1.8 * wind);
    studio = quiet_studio(state);
    studio->level.rules.blizzard_ms = 30000;
    studio->view.blizzard = true;
    Levels blizzard = record(studio, 2);
    assert_true(blizzard.treble > 3 * wind && blizzard.peak < 0.9F);
}

static void a_sleeper_does_not_crunch_and_roars_when_he_wakes(void **state) {
    Studio *studio = quiet_studio(state);
    double wind = record(studio, 0.5F).both;
    assert_true(record_beside(studio, ENTITY_SLEEPER, SNOWMAN_ASLEEP, 0.5F).both < 2 * wind);
    double walking = record_beside(studio, ENTITY_SLEEPER, 0, 1).both;
    assert_true(record_beside(studio, ENTITY_SLEEPER, SNOWMAN_ANGRY, 1).both > 1.5 * walking);
}

static void a_countdown_ticks_once_a_second(void **state) {
    Studio *studio = quiet_studio(state);
    studio->view.phase = PHASE_COUNTDOWN;
    studio->view.phase_left = 2.9F;
    double tick = record(studio, 0.3F).both;
    studio->view.phase_left = 2.1F;
    double between = record(studio, 0.3F).both;
    studio->view.phase_left = 1.9F;
    assert_true(tick > 2 * between && record(studio, 0.3F).both > 2 * between);
}

// The share of treble in the sound of walking on that floor.
static double brightness_of(Studio *studio, Floor floor) {
    Cell cell = cell_of(point_under(studio->view.subject.position));
    ground_edit(&studio->level.maze, cell)->floor = (uint8_t)floor;
    studio->view.subject.speed = 6;
    record(studio, 0.5F);
    Levels levels = record(studio, 2);
    return levels.treble / levels.both;
}

static void ice_sounds_bright_underfoot_and_deep_snow_dull(void **state) {
    Studio *studio = quiet_studio(state);
    double ice = brightness_of(studio, FLOOR_ICE);
    double deep_snow = brightness_of(studio, FLOOR_DEEP_SNOW);
    double plain = brightness_of(studio, FLOOR_PLAIN);
    assert_true(ice > 1.3 * plain && plain > 1.3 * deep_snow);
}

static void moving_doors_are_heard_once_and_so_are_levers_and_tunnels(void **state) {
    Studio *studio = quiet_studio(state);
    double wind = record(studio, 1).treble;
    studio->view.door_swap = 0.5F;
    assert_true(record(studio, 1.2F).treble > 3 * wind);
    assert_true(record(studio, 1).treble < 2 * wind);
    for (EventKind kind = EVENT_LEVER; kind <= EVENT_TUNNEL; kind++) {
        studio->view.events[studio->view.event_count++] = (ViewEvent){.kind = kind, .actor = 1};
        assert_true(record(studio, 1).treble > 3 * wind);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_snowman_on_the_left_is_louder_on_the_left),
        cmocka_unit_test(a_wall_makes_him_duller_and_quieter),
        cmocka_unit_test(he_fades_with_distance_and_falls_silent_in_a_pause),
        cmocka_unit_test(what_happens_to_the_player_is_heard_over_the_wind),
        cmocka_unit_test(sprinting_is_louder_than_walking_and_standing_is_silent),
        cmocka_unit_test(surf_is_heard_on_the_shore_and_the_volume_silences_it),
        cmocka_unit_test(each_action_is_heard_by_both_players_and_does_not_clip),
        cmocka_unit_test(a_bonfire_crackles_and_a_blizzard_howls),
        cmocka_unit_test(a_sleeper_does_not_crunch_and_roars_when_he_wakes),
        cmocka_unit_test(ice_sounds_bright_underfoot_and_deep_snow_dull),
        cmocka_unit_test(moving_doors_are_heard_once_and_so_are_levers_and_tunnels),
        cmocka_unit_test(a_countdown_ticks_once_a_second),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
