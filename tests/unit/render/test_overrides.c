// What becomes of each file in an override folder. None of it needs OpenGL.
#include "client/gl/stb.h"
#include "client/gl/texture.h"
#include "client/render/materials/material.h"
#include "client/render/materials/override_check.h"
#include "client/render/materials/theme.h"
#include "client/render/models/model_source.h"
#include "common/base/memory.h"
#include "common/os/paths.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PICTURE "P6 1 1 255 abc"
#define TRIANGLE "v 0 0 0\nv 2 0 0\nv 0 3 -1\nf 1 2 3\n"
#define WALL(albedo)                                                                               \
    "{\"shader\": \"wall\", \"textures\": {\"albedo_map\": \"" albedo                              \
    "\", \"normal_map\": \"textures/brick_normal.png\"}}"

typedef struct {
    const char *name, *content;
    OverrideState state;
    const char *note, *flaw; // Parts of them.
} Sample;

static void check_folder(const Sample *samples, int count) {
    Path folder = scratch_create();
    for (int i = 0; i < count; i++) {
        scratch_write(&folder, samples[i].name, samples[i].content);
    }
    Assets assets = {.overrides = overrides_scan(folder.text)};
    Problem problem;
    assert_true(path_of_game_data(&assets.game, &problem) && override_check(&assets, &problem));
    assert_int_equal(assets.overrides.count, count);
    int faults = 0;
    for (int i = 0; i < count; i++) {
        const Override *file =
            overrides_at(&assets.overrides, scratch_path(&folder, samples[i].name).text);
        assert_contains(file->note.text, samples[i].note);
        assert_contains(file->flaw.text, samples[i].flaw != NULL ? samples[i].flaw : "");
        assert_int_equal(file->state, samples[i].state);
        faults += samples[i].state == OVERRIDE_IGNORED || samples[i].flaw != NULL;
    }
    for (bool is_first = true; assets_take_message(&assets, &problem); is_first = false) {
        // The HUD shows only the first, so that must give a cause.
        assert_false(is_first && strstr(problem.text, "it belongs to") != NULL);
        faults--;
    }
    assert_int_equal(faults, 0);
    overrides_destroy(&assets.overrides);
    scratch_remove(&folder);
}

TEST(replacements_are_found_in_any_letter_case_and_format) {
    static const Sample samples[] = {
        {"Textures/BRICK.JPG", PICTURE, OVERRIDE_USED, "used as textures/brick", NULL},
        {"Textures/wood.png.png", PICTURE, OVERRIDE_USED, "used as textures/wood", NULL},
        {"Textures/tiles", PICTURE, OVERRIDE_USED, "used as textures/tiles", NULL},
        {"Textures/My Wall.bmp", PICTURE, OVERRIDE_USED, "used as textures/my wall", NULL},
        {"Textures/sky_plains.hdr", "P5 2 1 255 ab", OVERRIDE_USED, "Textures/Sky_Plains", NULL},
        {"materials/Mine.json.txt", WALL(" .\\\\textures\\\\my wall.png"), OVERRIDE_USED,
         "materials/mine", NULL},
        {"themes/Plains.JSON",
         "{\"version\": \"1\", \"materials\": {\"brick\": \" mine \", \"wood\": \"WOOD\"}, "
         "\"sky\": \" Textures/Sky_Plains.PNG\"}",
         OVERRIDE_USED, "themes/plains", NULL},
        {"themes/garden.json", "{\"Outline\": \"HEDGES \", \"lighting\": \" Dawn,my_fog\"}",
         OVERRIDE_USED, "themes/garden", NULL},
        {"Lighting/My_Fog.JSON", "{\"Version\": \"1\", \"FOG\": {\"Mist\": \"0,5\"}}",
         OVERRIDE_USED, "lighting/my_fog", NULL},
    };
    check_folder(samples, COUNT_OF(samples));
}

TEST(every_other_file_is_named_with_the_reason) {
    static const Sample samples[] = {
        {"textures/brick.png", PICTURE, OVERRIDE_USED, "textures/brick", NULL},
        {"textures/brick.jpg", PICTURE, OVERRIDE_IGNORED, "textures/brick.png is used instead",
         NULL},
        {"textures/wood.webp", "RIFF....WEBPVP8 ", OVERRIDE_IGNORED, "it is WebP", NULL},
        {"textures/tiles.png", "", OVERRIDE_IGNORED, "it is not a PNG, JPEG", NULL},
        {"textures/tiles.tga", PICTURE, OVERRIDE_USED, "textures/tiles", NULL},
        {"textures/sky_island.png", PICTURE, OVERRIDE_IGNORED, "six squares", NULL},
        {"textures/cobles.png", PICTURE, OVERRIDE_IGNORED, "mean \"textures/cobbles\"?", NULL},
        {"textures/sand (1).png", PICTURE, OVERRIDE_IGNORED, "mean \"textures/sand\"?", NULL},
        {"textures/holiday.png", PICTURE, OVERRIDE_IGNORED, "neither the game nor", NULL},
        {"textures/pillar.png.bak", PICTURE, OVERRIDE_IGNORED, "does not end like", NULL},
        {"pillar.png", PICTURE, OVERRIDE_IGNORED, "belongs in textures/", NULL},
        {"pack/models/snowman.obj", TRIANGLE, OVERRIDE_IGNORED, "belongs in models/", NULL},
        {"models/snowmen.fbx", "", OVERRIDE_IGNORED, "mean \"models/snowman\"?", NULL},
        {"models/scene.gltf", "", OVERRIDE_IGNORED, "no model of this name", NULL},
        {"models/scene.bin", "", OVERRIDE_IGNORED, "no model that is in use", NULL},
        {"materials/ice.json", WALL("textures/brik.png"), OVERRIDE_IGNORED, "mean \"brick\"?",
         NULL},
        {"materials/snow.json", "{\"shader\": \"solidd\"}", OVERRIDE_IGNORED, "mean \"solid\"?",
         NULL},
        {"materials/sea.json", "{\"parameters\": {\"a\": 1},\n \"shade\": 1}", OVERRIDE_IGNORED,
         "line 2, column 2: \"shade\" is not a key of a material. Did you mean \"shader\"?", NULL},
        {"lighting/dawn.json", "{\"expsure\": 1}", OVERRIDE_IGNORED, "\"exposure\"?", NULL},
        {"lighting/Dwan.json", "{}", OVERRIDE_IGNORED, "mean \"lighting/dawn\"?", NULL},
        {"materials/noon.json", "{}", OVERRIDE_IGNORED, "mean \"lighting/noon\"?", NULL},
        {"themes/halloween.json", "{}", OVERRIDE_IGNORED, "themes cannot be added", NULL},
        {"mazes/spiral.png", PICTURE, OVERRIDE_IGNORED, "mazes are not overrides", NULL},
        {"step.WAV", "", OVERRIDE_IGNORED, "sounds and music cannot", NULL},
        {"shaders/wall.frag", "", OVERRIDE_IGNORED, "shaders cannot be replaced", NULL},
        {"pack.zip", "", OVERRIDE_IGNORED, "unpack it", NULL},
        {".DS_Store", "", OVERRIDE_IGNORED, "hidden", NULL},
    };
    check_folder(samples, COUNT_OF(samples));
}

TEST(the_files_that_a_model_names_share_its_fate) {
    static const Sample samples[] = {
        {"models/Snowman.OBJ", "mtllib old name.mtl\nusemtl a\n" TRIANGLE, OVERRIDE_USED,
         "as models/snowman", NULL},
        {"models/snowman.mtl",
         "\xEF\xBB\xBFnewmtl a\nmap_Kd C:\\Art\\SKIN.tga\nmap_Bump bumps.png\n", OVERRIDE_USED,
         "used by models/Snowman.OBJ", NULL},
        {"models/maps/skin.png", PICTURE, OVERRIDE_USED, "used by", NULL},
        {"models/bumps.png", PICTURE, OVERRIDE_USED, "used by", NULL},
        {"models/chair.obj", "mtllib chair.mtl\nv 0 0 0\nv 1 0 0\nl 1 2\n", OVERRIDE_IGNORED,
         "no triangles", NULL},
        {"models/chair.mtl", "newmtl a\n", OVERRIDE_IGNORED, "belongs to models/chair.obj", NULL},
        {"models/torch.obj", "\xFF\xFEv", OVERRIDE_IGNORED, "it is UTF-16", NULL},
        {"models/crab.obj", "mtllib lost.mtl\n" TRIANGLE, OVERRIDE_USED, "models/crab",
         "lost.mtl, which is missing"},
        {"models/gift.fbx", "mtllib gift.mtl\nusemtl a\n" TRIANGLE, OVERRIDE_USED, "models/gift",
         "paper.webp is left out"},
        {"models/gift.mtl", "newmtl a\nmap_Kd paper.webp\n", OVERRIDE_USED, "used by", NULL},
        {"models/paper.webp", "RIFF....WEBPVP8 ", OVERRIDE_IGNORED, "it is WebP", NULL},
    };
    static const Sample refused = {"models/snowman.obj", TRIANGLE, OVERRIDE_IGNORED,
                                   "this build has no assimp", NULL};
    bool has_assimp = model_source_suffix[0] == '\0';
    check_folder(has_assimp ? samples : &refused, has_assimp ? COUNT_OF(samples) : 1);
}

TEST(every_part_of_every_theme_may_have_its_own_material_and_textures) {
    static const char *const parts[] = {"brick",  "wood", "pillar", "cap",
                                        "ground", "roof", "plain",  "room"};
    static_assert(COUNT_OF(parts) == THEME_PART_COUNT, "Each part of a theme is named.");
    Path folder = scratch_create();
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        char name[64];
        char json[512] = "{\"materials\": {";
        for (int part = 0; part < THEME_PART_COUNT; part++) {
            int id = theme * THEME_PART_COUNT + part;
            char material[256];
            snprintf(material, sizeof material,
                     "{\"shader\": \"wall\", \"textures\": {\"albedo_map\": \"%d.png\", "
                     "\"normal_map\": \"%d.png\"}}",
                     2 * id, 2 * id + 1);
            snprintf(name, sizeof name, "materials/%d.json", id);
            scratch_write(&folder, name, material);
            for (int i = 0; i < 2; i++) {
                snprintf(name, sizeof name, "%d.png", 2 * id + i);
                scratch_write(&folder, name, PICTURE);
            }
            size_t used = strlen(json);
            snprintf(json + used, sizeof json - used, "\"%s\": \"%d\"%s", parts[part], id,
                     part + 1 < THEME_PART_COUNT ? "," : "}}");
        }
        snprintf(name, sizeof name, "themes/%s.json", theme_names[theme]);
        scratch_write(&folder, name, json);
    }
    Assets assets = {.overrides = overrides_scan(folder.text)};
    Problem problem;
    if (!path_of_game_data(&assets.game, &problem) || !override_check(&assets, &problem) ||
        assets_take_message(&assets, &problem)) {
        fail_msg("%s", problem.text);
    }
    overrides_destroy(&assets.overrides);
    scratch_remove(&folder);
}

static MaterialFile material_of(const char *json) {
    Path folder = scratch_create();
    MaterialFile file;
    Problem problem;
    if (!material_file_read(scratch_write(&folder, "a.json", json).text, &file, &problem)) {
        fail_msg("%s", problem.text);
    }
    scratch_remove(&folder);
    return file;
}

TEST(an_untidy_material_equals_a_clean_one) {
    MaterialFile clean =
        material_of("{\"shader\": \"ground\", \"layer\": \"wall\", \"parameters\": {\"colour\": "
                    "[0, 1, 0], \"snow_cover\": 0.5, \"snow_colour\": [1, 2, 3]}}");
    MaterialFile untidy =
        material_of("{\"$schema\": \"\", \"Version\": \"1\", \" SHADER\": \" GROUND \", \"layer\": "
                    "\"WALL \", \"Parameters\": {\"Colour\": \"#00ff00\", \"snow-cover\": \"0,5\", "
                    "\"snow_colour\": [\"1\", \"2.0\", 3]}}");
    assert_float_equal(clean.material.parameters[1].value[0], 0.5F, 0);
    assert_string_equal(untidy.shader, "ground");
    assert_int_equal(untidy.material.layer, LAYER_WALL);
    assert_memory_equal(untidy.material.parameters, clean.material.parameters,
                        sizeof clean.material.parameters);
}

TEST(a_large_picture_is_scaled_down_by_averaging) {
    Image image = {4, 2, memory_allocate(8, 4)};
    image_pixel(&image, 0, 0)[0] = 200;
    image_pixel(&image, 3, 1)[3] = 100;
    image_shrink(&image, 3);
    assert_true(image.width == 2 && image.height == 1);
    assert_memory_equal(image.pixels, ((uint8_t[]){50, 0, 0, 0, 0, 0, 0, 25}), 8);
    image_destroy(&image);
}

TEST(a_mipmap_level_averages_the_pixels_of_a_picture_of_any_shape) {
    Image image = {5, 2, memory_allocate(10, 4)};
    image_pixel(&image, 1, 0)[0] = 200;
    image_pixel(&image, 2, 1)[3] = 100;
    Image half = image_halved(&image);
    assert_true(half.width == 2 && half.height == 1);
    assert_memory_equal(half.pixels, ((uint8_t[]){50, 0, 0, 0, 0, 0, 0, 25}), 8);
    Image last = image_halved(&half);
    assert_true(last.width == 1 && last.height == 1);
    assert_memory_equal(last.pixels, ((uint8_t[]){25, 0, 0, 13}), 4);
    image_destroy(&last);
    image_destroy(&half);
    image_destroy(&image);
}

typedef struct {
    uint8_t bytes[4096];
    size_t length;
} Jpeg;

static void append(void *context, void *bytes, int length) {
    Jpeg *jpeg = context;
    memcpy(jpeg->bytes + jpeg->length, bytes, length);
    jpeg->length += length;
}

// The stored picture is 16x8 and black, with a white pixel at its top left.
TEST(a_photograph_is_turned_as_its_camera_was_held) {
    static const int white[][2] = {{0, 0}, {15, 0}, {15, 7}, {0, 7},
                                   {0, 0}, {7, 0},  {7, 15}, {0, 15}};
    uint8_t exif[] = "\xFF\xD8\xFF\xE1\0\x1E"
                     "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0?\0\0\0";
    uint8_t *orientation = memchr(exif, '?', sizeof exif);
    Jpeg plain = {0};
    assert_true(stbi_write_jpg_to_func(append, &plain, 16, 8, 1, (uint8_t[16 * 8]){255}, 100));
    for (*orientation = 1; *orientation <= COUNT_OF(white); ++*orientation) {
        Jpeg jpeg = {0};
        append(&jpeg, exif, sizeof exif - 1);
        append(&jpeg, plain.bytes + 2, (int)plain.length - 2);
        Image image;
        assert_true(image_decode(jpeg.bytes, jpeg.length, &image, &(Problem){0}));
        assert_int_equal(image.width, *orientation <= 4 ? 16 : 8);
        const int *place = white[*orientation - 1];
        assert_in_range(image_pixel(&image, place[0], place[1])[0], 200, 255);
        image_destroy(&image);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replacements_are_found_in_any_letter_case_and_format),
        cmocka_unit_test(every_other_file_is_named_with_the_reason),
        cmocka_unit_test(the_files_that_a_model_names_share_its_fate),
        cmocka_unit_test(every_part_of_every_theme_may_have_its_own_material_and_textures),
        cmocka_unit_test(an_untidy_material_equals_a_clean_one),
        cmocka_unit_test(a_large_picture_is_scaled_down_by_averaging),
        cmocka_unit_test(a_mipmap_level_averages_the_pixels_of_a_picture_of_any_shape),
        cmocka_unit_test(a_photograph_is_turned_as_its_camera_was_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
