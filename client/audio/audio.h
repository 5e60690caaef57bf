// The game's sound, through OpenAL. With no output device every call works and nothing is heard.
// When the device goes away, or there was none, audio_update keeps trying to open one.
#pragma once

#include "client/view/camera.h"
#include "client/view/view.h"

typedef struct Audio Audio;

// Returns at once: the device is opened and the sounds are made in the background.
Audio *audio_create(void);
void audio_destroy(Audio *audio);

// From 0 to 1, in steps that sound even. The music's volume is a share of the whole, and starts at
// 0.
void audio_set_volume(Audio *audio, float volume, float music_volume);

// Call once for every view. With a NULL view, or one with no level, only the wind and the title's
// music are heard.
void audio_update(Audio *audio, const View *view, const Camera *camera, float seconds);

// For when the focus moves in a menu, and when something is chosen.
void audio_play_menu_move(Audio *audio);
void audio_play_menu_confirm(Audio *audio);
