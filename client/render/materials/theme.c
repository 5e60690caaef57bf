#include "client/render/materials/theme.h"

#include "common/base/random.h"
#include "common/settings/settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const theme_names[THEME_COUNT + 1] = {"island",   "dungeon", "plains", "village",
                                                  "ice_cave", "garden",  NULL};

static const char *const outline_names[OUTLINE_COUNT + 1] = {"masonry", "houses", "cave", "hedges",
                                                             NULL};

#define ROW(...)                                                                                   \
    { __VA_ARGS__, .help = "See docs/modding.md." }
#define COLOUR(Struct, member, value)                                                              \
    ROW(#member, SETTING_COLOUR, SETTING_FIELD(Struct, member), .initial = (value))
#define NUMBER(Struct, member, value, most)                                                        \
    ROW(#member, SETTING_FLOAT, SETTING_FIELD(Struct, member), .initial = (value), .max = (most))
#define GROUP(Struct, name, member, table)                                                         \
    ROW(name, SETTING_GROUP, SETTING_FIELD(Struct, member), .members = (table))
#define PERCENT(member, value)                                                                     \
    ROW(#member, SETTING_INT, SETTING_FIELD(ThemePercent, member), .initial = (value), .max = 100)
#define MATERIAL(name, part, value)                                                                \
    ROW(name, SETTING_TEXT, .offset = (size_t)(part)*ASSET_NAME_CAPACITY,                          \
        .size = ASSET_NAME_CAPACITY, .initial = (value))

static const Setting sun_table[] = {
    NUMBER(ThemeSun, bearing, "256", 360),
    ROW("elevation", SETTING_FLOAT, SETTING_FIELD(ThemeSun, elevation), .initial = "14", .min = 3,
        .max = 85),
    COLOUR(ThemeSun, colour, "#ffffff"),
    NUMBER(ThemeSun, strength, "2", 20),
    {0},
};
static const Setting ambient_table[] = {
    COLOUR(ThemeAmbient, sky_colour, "#ffffff"),
    COLOUR(ThemeAmbient, ground_colour, "#ffffff"),
    NUMBER(ThemeAmbient, strength, "0.3", 20),
    {0},
};
static const Setting light_table[] = {
    COLOUR(ThemeLight, colour, "#ffffff"),
    NUMBER(ThemeLight, strength, "2", 20),
    {0},
};
static const Setting fog_table[] = {
    COLOUR(ThemeFog, colour, "#7480b8"),
    COLOUR(ThemeFog, sunward_colour, "#f4b488"),
    NUMBER(ThemeFog, mist, "0.01", 1),
    NUMBER(ThemeFog, haze, "0.001", 1),
    {0},
};
static const Setting dome_table[] = {
    COLOUR(ThemeDome, zenith_colour, "auto"),   COLOUR(ThemeDome, colour, "#4a5fa6"),
    COLOUR(ThemeDome, cloud_colour, "#4c5088"), COLOUR(ThemeDome, lit_cloud_colour, "#ffffff"),
    NUMBER(ThemeDome, clouds, "0.3", 1),        NUMBER(ThemeDome, stars, "0", 1),
    NUMBER(ThemeDome, aurora, "0", 1),          {0},
};

// The rows that a theme's file and a lighting's file share.
#define LIGHTING_SETTINGS                                                                          \
    ROW("version", SETTING_INT, SETTING_FIELD(Lighting, version), .initial = "1",                  \
        .min = ASSET_FORMAT_VERSION, .max = ASSET_FORMAT_VERSION),                                 \
        NUMBER(Lighting, snowfall, "0", 1), NUMBER(Lighting, exposure, "1", 20),                   \
        NUMBER(Lighting, point_lights, "0.5", 20), COLOUR(Lighting, flame_colour, "#ffac60"),      \
        COLOUR(Lighting, wall_colour, "#ffffff"), GROUP(Lighting, "sun", sun, sun_table),          \
        GROUP(Lighting, "ambient", ambient, ambient_table),                                        \
        GROUP(Lighting, "lantern", lantern, light_table),                                          \
        GROUP(Lighting, "spotlight", spotlight, light_table),                                      \
        GROUP(Lighting, "fog", fog, fog_table), GROUP(Lighting, "dome", dome, dome_table)

static const Setting lighting_table[] = {LIGHTING_SETTINGS, {0}};
static const SettingsDef lighting_def = {
    .program = "snowmaze", .table = lighting_table, .size = sizeof(Lighting)};

static const Setting material_table[] = {
    MATERIAL("brick", PART_BRICK, "brick"),
    MATERIAL("wood", PART_WOOD, "wood"),
    MATERIAL("pillar", PART_PILLAR, "pillar"),
    MATERIAL("cap", PART_CAP, "snow"),
    MATERIAL("ground", PART_GROUND, "snowy_cobbles"),
    MATERIAL("roof", PART_ROOF, "roof"),
    MATERIAL("plain", PART_PLAIN, NULL),
    MATERIAL("room", PART_ROOM, NULL),
    {0},
};
static const Setting percent_table[] = {
    PERCENT(wood, "30"),
    PERCENT(torches, "15"),
    PERCENT(ornaments, "20"),
    {0},
};
static const Setting theme_table[] = {
    LIGHTING_SETTINGS,
    ROW("sky", SETTING_TEXT, SETTING_FIELD(Theme, sky_file), .initial = "textures/sky_island.png"),
    ROW("outline", SETTING_CHOICE, SETTING_FIELD(Theme, outline), .choices = outline_names),
    ROW("roofed", SETTING_BOOL, SETTING_FIELD(Theme, roofed)),
    ROW("lighting", SETTING_TEXT, SETTING_FIELD(Theme, lighting_names)),
    GROUP(Theme, "materials", material_names, material_table),
    GROUP(Theme, "percent", percent, percent_table),
    {0},
};
static const SettingsDef theme_def = {
    .program = "snowmaze", .table = theme_table, .size = sizeof(Theme)};

typedef struct {
    Theme *theme;
    Assets *assets;
    Materials *materials;
} Loading;

static bool read_settings(const char *path, const SettingsDef *def, void *values,
                          Problem *problem) {
    memset(values, 0, def->size);
    Settings *settings = settings_create(def, values);
    size_t length = 0;
    char *json = file_read(path, ASSET_JSON_LIMIT, &length, problem);
    bool ok = json != NULL && settings_read_json(settings, path, json, length, values, problem);
    free(json);
    settings_destroy(settings);
    return ok;
}

static bool load_lighting(const char *path, void *lighting, Problem *problem) {
    return read_settings(path, &lighting_def, lighting, problem);
}

static bool load_lightings(Theme *theme, Assets *assets, Problem *problem) {
    static const char separators[] = ", ";
    const char *name = theme->lighting_names + strspn(theme->lighting_names, separators);
    theme->lightings[theme->lighting_count++] = theme->own_lighting;
    while (*name != '\0') {
        if (theme->lighting_count == THEME_MAX_LIGHTINGS) {
            return problem_set(problem, "\"lighting\" has more than %d names",
                               THEME_MAX_LIGHTINGS - 1);
        }
        int length = (int)strcspn(name, separators);
        char file[ASSET_PATH_CAPACITY];
        snprintf(file, sizeof file, "lighting/%.*s.json", length, name);
        if (!assets_load(assets, file, load_lighting, &theme->lightings[theme->lighting_count++],
                         problem)) {
            return false;
        }
        name += length + strspn(name + length, separators);
    }
    return true;
}

static bool load_materials(Theme *theme, Materials *materials, Problem *problem) {
    for (int part = 0; part < THEME_PART_COUNT; part++) {
        bool is_like_ground =
            (part == PART_PLAIN || part == PART_ROOM) && theme->material_names[part][0] == '\0';
        const char *name = theme->material_names[is_like_ground ? PART_GROUND : part];
        theme->materials[part] = materials_get(materials, name, problem);
        if (theme->materials[part] == NULL) {
            return false;
        }
    }
    for (int i = 0; i < theme->lighting_count; i++) {
        if (lighting_has_dome(&theme->lightings[i])) {
            theme->dome = materials_get(materials, "dome", problem);
            return theme->dome != NULL;
        }
    }
    return true;
}

static bool load_theme(const char *path, void *context, Problem *problem) {
    const Loading *loading = context;
    Theme *theme = loading->theme;
    if (!read_settings(path, &theme_def, theme, problem) ||
        !load_lightings(theme, loading->assets, problem) ||
        !load_materials(theme, loading->materials, problem)) {
        return false;
    }
    TextureCache *textures = materials_textures(loading->materials);
    theme->sky = texture_cache_get(textures, theme->sky_file, TEXTURE_SKY, problem);
    return theme->sky != NULL;
}

bool theme_load(Theme *theme, ThemeId id, Assets *assets, Materials *materials, Problem *problem) {
    char file[ASSET_PATH_CAPACITY];
    snprintf(file, sizeof file, "themes/%s.json", theme_names[id]);
    return assets_load(assets, file, load_theme, &(Loading){theme, assets, materials}, problem);
}

ThemeId theme_asked_for(MazeTheme theme) {
    static const ThemeId asked_for[MAZE_THEME_COUNT] = {
        [MAZE_THEME_VILLAGE] = THEME_VILLAGE,
        [MAZE_THEME_DUNGEON] = THEME_DUNGEON,
        [MAZE_THEME_ICE_CAVE] = THEME_ICE_CAVE,
        [MAZE_THEME_GARDEN] = THEME_GARDEN,
    };
    return asked_for[theme];
}

ThemeId theme_of_view(const View *view) {
    const Level *level = view->level;
    // The shore always looks the same, and so does a maze that opens onto it.
    if (level == NULL || level->maze.has_gate ||
        (view->subject.position[0] < 0 && !(view->subject.flags & PLAYER_FLYING))) {
        return THEME_ISLAND;
    }
    if (level->maze.theme != MAZE_THEME_NONE) {
        return theme_asked_for(level->maze.theme);
    }
    ThemeId first = level->rules.collecting == COLLECT_CHESTS ? THEME_DUNGEON : THEME_ISLAND;
    return (ThemeId)((first + (uint32_t)level->number - 1) % THEMES_BY_LEVEL);
}

Lighting theme_lighting(const Theme *theme, uint32_t seed) {
    Lighting lighting = theme->lightings[seed % (uint32_t)theme->lighting_count];
    // A cubemap has its sun painted in, but a dome follows the sun wherever it is.
    if (lighting_has_dome(&lighting)) {
        lighting.sun.bearing += (float)(random_mix(seed) % 360);
    }
    return lighting;
}
