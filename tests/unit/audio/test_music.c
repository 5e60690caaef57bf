// Reads the scores, and measures the samples that they give.
#include "client/audio/mixer.h"
#include "client/audio/music/music_cue.h"
#include "client/audio/music/music_stream.h"
#include "common/base/memory.h"
#include "tests/support/test.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>

#include <stdlib.h>

// The lowest rate that the music is made at, which is the quickest to test.
enum { RATE = ORCHESTRA_MAX_RATE / 2 };

static const Chord no_harmony;

static int count_sections(const Score *score) {
    int count = 0;
    while (count < MAX_SECTIONS && score->sections[count].chords != NULL) {
        count++;
    }
    return count;
}

TEST(the_notation_gives_pitches_chords_and_lengths) {
    const char *cursor = "A4 - | - Bb3F#5 . 41";
    Chord harmony = {4, {40, 50, 60, 70}, 1};
    const Chord expected[] = {{1, {69}, 3}, {2, {58, 78}, 1}, {0, {0}, 1}, {2, {70, 40}, 1}};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        Chord chord = notation_read(&cursor, &harmony);
        assert_memory_equal(&chord, &expected[i], sizeof chord);
    }
    assert_string_equal(cursor, "");
}

static void assert_fills_its_bars(const Score *score, const Part *part) {
    int steps = 0;
    for (const char *at = part->notes; at != NULL && *at != '\0'; at += strspn(at, " ")) {
        assert_true(*at != '|' || steps % score->steps_per_bar == 0);
        steps += *at != '|' ? part->steps_per_word : 0;
        at += strcspn(at, " ");
    }
    assert_true(steps == 0 || SECTION_BARS * score->steps_per_bar % steps == 0);
}

// Each bar of a melody that starts with a note starts with one of the bar's chord.
static void assert_fits_the_chords(const Score *score, const Section *section, const Part *part) {
    const char *chords = section->chords;
    const char *notes = part->notes;
    Chord harmony = {0};
    for (int step = 0; notes != NULL && *notes != '\0';) {
        bool starts_bar = step % score->steps_per_bar == 0;
        harmony = starts_bar ? notation_read(&chords, &no_harmony) : harmony;
        Chord word = notation_read(&notes, &harmony);
        bool fits = !starts_bar || word.count == 0;
        for (int i = 0; i < CHORD_NOTES; i++) {
            fits |= harmony.pitches[i] % 12 == word.pitches[0] % 12;
        }
        assert_true(fits);
        step += word.length * part->steps_per_word;
    }
}

TEST(every_part_fills_its_bars_and_every_melody_fits_its_chords) {
    for (const Score *score = scores; score < scores + TUNE_COUNT; score++) {
        for (int i = 0; i < ACCOMPANYING_PARTS; i++) {
            assert_fills_its_bars(score, &score->accompaniment[i]);
        }
        for (int index = 0; index < count_sections(score); index++) {
            const Section *section = &score->sections[index];
            const char *chords = section->chords;
            for (int bar = 0; bar < SECTION_BARS; bar++) {
                assert_int_equal(notation_read(&chords, &no_harmony).count, CHORD_NOTES);
            }
            assert_string_equal(chords, "");
            for (int i = 0; i < MELODY_PARTS; i++) {
                assert_fills_its_bars(score, &section->melodies[i]);
                assert_fits_the_chords(score, section, &section->melodies[i]);
            }
        }
    }
}

TEST(an_instrument_plays_the_pitch_that_it_is_given) {
    Orchestra *orchestra = memory_allocate(1, sizeof *orchestra);
    orchestra->rate = 300 * BLOCK_FRAMES;
    orchestra_play(orchestra, (MusicNote){INSTRUMENT_FLUTE, 69, 2, .gain = 1});
    int rises = 0;
    float before = 0;
    for (int block = 0; block < 300; block++) {
        float out[BLOCK_FRAMES][2];
        orchestra_render(orchestra, out);
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            rises += before < 0 && out[i][0] >= 0;
            before = out[i][0];
        }
    }
    assert_in_range(rises, 438, 442);
    free(orchestra);
}

typedef struct {
    float peak;
    float level;    // The root mean square.
    float quietest; // The level of the quietest bar.
    float seconds;
    // The largest second difference of the samples where two blocks join, and anywhere else. A note
    // that starts or ends with a click shows in the first.
    float kink_at_joins, kink_elsewhere;
} Measures;

static Sequencer *sequencer_create(void) {
    Sequencer *sequencer = memory_allocate(1, sizeof *sequencer);
    sequencer->orchestra.rate = RATE;
    return sequencer;
}

static Measures play_bars(Sequencer *sequencer, MusicCue cue, int bars) {
    Measures measures = {.quietest = 1};
    float recent[2] = {NAN, NAN}; // fmaxf passes over the first two differences.
    for (int bar = 0; bar < bars; bar++) {
        float energy = 0;
        int frames = 0;
        for (int steps = 0; steps < scores[cue.tune].steps_per_bar; frames += BLOCK_FRAMES) {
            int step = sequencer->step;
            float out[BLOCK_FRAMES][2];
            sequencer_render(sequencer, cue, out);
            steps += sequencer->step != step;
            for (int i = 0; i < BLOCK_FRAMES; i++) {
                float *kink = i < 2 ? &measures.kink_at_joins : &measures.kink_elsewhere;
                *kink = fmaxf(*kink, fabsf(out[i][0] - 2 * recent[0] + recent[1]));
                recent[1] = recent[0];
                recent[0] = out[i][0];
                measures.peak = fmaxf(measures.peak, fmaxf(fabsf(out[i][0]), fabsf(out[i][1])));
                energy += (out[i][0] * out[i][0] + out[i][1] * out[i][1]) / 2;
            }
        }
        measures.quietest = fminf(measures.quietest, sqrtf(energy / (float)frames));
        measures.level += energy;
        measures.seconds += (float)frames / RATE;
    }
    measures.level = sqrtf(measures.level / (measures.seconds * RATE));
    return measures;
}

TEST(each_tune_keeps_its_level_and_loops_without_a_gap_or_a_click) {
    const MusicCue cues[] = {{.tune = TUNE_TITLE},
                             {.tune = TUNE_MAZE},
                             {TUNE_MAZE, .tension = 1, .hurries = true},
                             {.tune = TUNE_PODIUM}};
    for (size_t i = 0; i < COUNT_OF(cues); i++) {
        Sequencer *sequencer = sequencer_create();
        play_bars(sequencer, cues[i], 1);
        int bars = SECTION_BARS * count_sections(&scores[cues[i].tune]);
        Measures loop = play_bars(sequencer, cues[i], bars);
        assert_int_equal(sequencer->section, 0);
        assert_true(loop.peak < 0.6F);
        assert_true(loop.level > 0.04F && loop.level < 0.12F);
        assert_true(loop.quietest > loop.level / 2);
        assert_true(loop.kink_at_joins < 1.1F * loop.kink_elsewhere);
        assert_int_equal(sequencer->dropped_notes, 0);
        free(sequencer);
    }
}

static Measures settled_maze(MusicCue cue) {
    Sequencer *sequencer = sequencer_create();
    play_bars(sequencer, cue, 1);
    Measures measures = play_bars(sequencer, cue, 2);
    free(sequencer);
    return measures;
}

TEST(a_snowman_and_the_last_seconds_make_it_louder_and_quicker) {
    Measures calm = settled_maze((MusicCue){.tune = TUNE_MAZE});
    Measures tense = settled_maze((MusicCue){TUNE_MAZE, .tension = 1});
    Measures hurried = settled_maze((MusicCue){TUNE_MAZE, .hurries = true});
    assert_true(tense.level > 1.2F * calm.level && tense.seconds < 0.92F * calm.seconds);
    assert_true(hurried.level > 1.1F * calm.level && hurried.seconds < 0.85F * calm.seconds);
}

static MusicCue cue_of(const View *view) {
    Proximity proximity = {0};
    proximity_update(&proximity, view);
    MusicCue cue = music_cue_for(view, &proximity);
    proximity_destroy(&proximity);
    return cue;
}

TEST(the_view_chooses_the_tune_and_only_a_real_threat_tightens_it) {
    Level level = {.maze = maze_create(4, 4)};
    View view = {.level = &level, .subject.position = {3, 0, 3}, .entity_count = 1};
    view.entities[0] =
        (ViewEntity){.kind = ENTITY_SNOWMAN, .flags = SNOWMAN_ANGRY, .position = {9, 0, 3}};
    assert_true(cue_of(&view).tune == TUNE_MAZE && cue_of(&view).tension == 0);
    maze_open(&level.maze, cell_at(0, 0), EAST);
    assert_true(cue_of(&view).tension == 1);
    view.entities[0].flags = SNOWMAN_ASLEEP;
    assert_true(cue_of(&view).tension == 0);

    view.round_left = 60;
    assert_false(cue_of(&view).hurries);
    view.round_left = 10;
    assert_true(cue_of(&view).hurries);
    view.phase = PHASE_PODIUM;
    assert_int_equal(cue_of(&view).tune, TUNE_PODIUM);
    view.phase = PHASE_LOBBY;
    assert_int_equal(cue_of(&view).tune, TUNE_TITLE);
    assert_int_equal(music_cue_for(NULL, NULL).tune, TUNE_TITLE);
    maze_destroy(&level.maze);
}

// Runs frames of that length, and returns the share of the samples that were silent.
static float silence_in(ALCdevice *device, MusicStream *stream, float gain, int frame_ms) {
    enum { FRAMES = 6 };
    int count = ORCHESTRA_MAX_RATE * frame_ms / 1000;
    float *samples = memory_allocate(count, sizeof *samples);
    int silent = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        music_stream_update(stream, (MusicCue){.tune = TUNE_TITLE}, gain, (float)frame_ms / 1000);
        alcRenderSamplesSOFT(device, samples, count);
        for (int i = 1; i < count; i++) {
            silent += fabsf(samples[i]) + fabsf(samples[i - 1]) < 1e-6F;
        }
    }
    free(samples);
    return (float)silent / (float)(FRAMES * count);
}

TEST(the_stream_lasts_through_slow_frames_and_comes_back_after_a_stall) {
    static const ALCint format[] = {ALC_FORMAT_CHANNELS_SOFT,
                                    ALC_MONO_SOFT,
                                    ALC_FORMAT_TYPE_SOFT,
                                    ALC_FLOAT_SOFT,
                                    ALC_FREQUENCY,
                                    ORCHESTRA_MAX_RATE,
                                    0};
    setenv("ALSOFT_DRIVERS", "null", 1);
    ALCdevice *device = alcLoopbackOpenDeviceSOFT(NULL);
    Mixer *mixer = mixer_create(device, format);
    MusicStream *stream = music_stream_create(device);
    silence_in(device, stream, 1, 100);
    assert_true(silence_in(device, stream, 1, 400) < 0.001F);
    assert_true(silence_in(device, stream, 1, 2000) > 0.5F);
    assert_true(silence_in(device, stream, 1, 16) < 0.05F);
    assert_true(silence_in(device, stream, 0, 400) > 0.95F);
    assert_true(silence_in(device, stream, 1, 100) < 0.01F);
    music_stream_destroy(stream);
    assert_int_equal(alGetError(), AL_NO_ERROR);
    mixer_destroy(mixer);
    alcCloseDevice(device);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_notation_gives_pitches_chords_and_lengths),
        cmocka_unit_test(every_part_fills_its_bars_and_every_melody_fits_its_chords),
        cmocka_unit_test(an_instrument_plays_the_pitch_that_it_is_given),
        cmocka_unit_test(each_tune_keeps_its_level_and_loops_without_a_gap_or_a_click),
        cmocka_unit_test(a_snowman_and_the_last_seconds_make_it_louder_and_quicker),
        cmocka_unit_test(the_view_chooses_the_tune_and_only_a_real_threat_tightens_it),
        cmocka_unit_test(the_stream_lasts_through_slow_frames_and_comes_back_after_a_stall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
