// The settings that the menus show and change. client/app declares them, applies them each frame
// and saves those that have changed.
#pragma once

#include "client/input/bindings.h"
#include "client/menu/recent_servers.h"
#include "common/os/files.h"
#include "common/world/level.h"
#include "common/world/profile.h"

// The renderer's qualities, in its order, and then the one that picks among them.
typedef enum {
    QUALITY_SETTING_LOW,
    QUALITY_SETTING_MEDIUM,
    QUALITY_SETTING_HIGH,
    QUALITY_SETTING_AUTO
} QualitySetting;

// The ranges that the settings table and the sliders share.
enum {
    MAX_LOCAL_BOTS = 31,
    MAX_COMPANIONS = 3,
    MIN_FIELD_OF_VIEW = 60,
    MAX_FIELD_OF_VIEW = 120,
    MIN_FRAME_CAP = 20,
    MAX_FRAME_CAP = 500,
};

typedef struct {
    char name[NAME_CAPACITY];
    uint32_t colour;
    Hat hat;
    Emote emote;
    bool hints;

    Mode mode;
    Path maze; // Empty for random mazes.
    int32_t bots;
    int32_t companions; // They take the place of `bots` in an expedition.
    int32_t bot_skill;  // A Skill.
    char host_name[NAME_CAPACITY];
    HostText host_bind;
    int32_t host_port;
    bool open_port;
    bool lan_search;
    RecentText recent_servers;

    float sensitivity, dead_zone;
    bool invert;
    BindingText keys[ACTION_COUNT];
    Bindings bindings; // `keys`, parsed.

    int32_t field_of_view;
    bool head_bob;
    QualitySetting quality;
    int32_t msaa;
    float render_scale;
    bool full_screen, vsync;
    int32_t frame_cap;
    int32_t volume, music_volume;
} Preferences;

// Fills `bindings` from `keys`, which the settings reader has checked.
void preferences_read_keys(Preferences *preferences);

// Sets `bindings`, and rewrites `keys` to match.
void preferences_set_bindings(Preferences *preferences, const Bindings *bindings);

Profile preferences_profile(const Preferences *preferences);

RecentServers preferences_recent(const Preferences *preferences);
void preferences_add_recent(Preferences *preferences, const Endpoint *server);
