// Themes: assets/themes/NAME.json gives a level its outline, materials, sky, light and fog.
#pragma once

#include "client/render/lighting.h"
#include "client/render/materials/material.h"
#include "client/view/view.h"

typedef enum {
    THEME_ISLAND,
    THEME_DUNGEON,
    THEME_PLAINS,
    THEME_VILLAGE,
    THEME_ICE_CAVE,
    THEME_GARDEN,
} ThemeId;
enum { THEME_COUNT = THEME_GARDEN + 1 };

// Mazes that ask for no theme take the first few in turn.
enum { THEMES_BY_LEVEL = THEME_PLAINS + 1 };

// Indexed by ThemeId and ending with NULL.
extern const char *const theme_names[THEME_COUNT + 1];

// The shape of the walls.
typedef enum { OUTLINE_MASONRY, OUTLINE_HOUSES, OUTLINE_CAVE, OUTLINE_HEDGES } Outline;
enum { OUTLINE_COUNT = OUTLINE_HEDGES + 1 };

// The parts of the maze for which a theme chooses a material.
typedef enum {
    PART_BRICK, // The walls of any outline.
    PART_WOOD,
    PART_PILLAR,
    PART_CAP,
    PART_GROUND,
    PART_ROOF,
    PART_PLAIN, // The ground outside the maze.
    PART_ROOM,  // The ground in rooms and plazas.
} ThemePart;
enum { THEME_PART_COUNT = PART_ROOM + 1 };

// The percentage of walls that are wooden, that have a torch, and that have other decor.
typedef struct {
    int32_t wood, torches, ornaments;
} ThemePercent;

enum { THEME_MAX_LIGHTINGS = 8 };

typedef struct {
    Lighting own_lighting; // It comes first, as LIGHTING_SETTINGS requires.
    char sky_file[ASSET_PATH_CAPACITY];
    Outline outline;
    bool roofed;
    char material_names[THEME_PART_COUNT][ASSET_NAME_CAPACITY];
    ThemePercent percent;
    char lighting_names[THEME_MAX_LIGHTINGS * ASSET_NAME_CAPACITY];

    CachedTexture *sky;
    const Material *materials[THEME_PART_COUNT];
    const Material *dome; // NULL if no lighting of the theme's has a dome.
    int lighting_count;
    Lighting lightings[THEME_MAX_LIGHTINGS];
} Theme;

bool theme_load(Theme *theme, ThemeId id, Assets *assets, Materials *materials, Problem *problem);

// Must not be given MAZE_THEME_NONE.
ThemeId theme_asked_for(MazeTheme theme);

ThemeId theme_of_view(const View *view);

// The time of day and the weather of a level with that scenery seed.
Lighting theme_lighting(const Theme *theme, uint32_t seed);
