#include "client/gl/stb.h"
#include "client/render/actors/dynamic_batch.h"
#include "client/render/materials/shader_cache.h"
#include "client/render/scene.h"
#include "common/base/memory.h"
#include "common/os/paths.h"
#include "tests/image/test_room.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

// The parts of a renderer that read files, with a scratch folder for replacements.
typedef struct {
    Path folder;
    Assets assets;
    ShaderCache *shader_cache;
    Materials *materials;
} AssetFixture;

static void open_fixture(AssetFixture *fixture) {
    *fixture = (AssetFixture){.folder = scratch_create()};
    Problem problem;
    assert_true(path_of_game_data(&fixture->assets.game, &problem));
    fixture->shader_cache = shader_cache_create(&fixture->assets);
    fixture->materials = materials_create(&fixture->assets, fixture->shader_cache);
}

// Call it once the replacements have been written.
static void scan(AssetFixture *fixture) {
    overrides_destroy(&fixture->assets.overrides);
    fixture->assets.overrides = overrides_scan(fixture->folder.text);
}

static void close_fixture(AssetFixture *fixture, void **state) {
    Problem message;
    if (assets_take_message(&fixture->assets, &message)) {
        fail_msg("%s", message.text);
    }
    overrides_destroy(&fixture->assets.overrides);
    assert_int_equal(((TestRoom *)*state)->window.gl_messages, 0);
    materials_destroy(fixture->materials);
    shader_cache_destroy(fixture->shader_cache);
    scratch_remove(&fixture->folder);
}

static void assert_message(AssetFixture *fixture, const char *file, const char *cause) {
    Problem message;
    assert_true(assets_take_message(&fixture->assets, &message));
    assert_contains(message.text, file);
    assert_contains(message.text, fixture->folder.text);
    assert_contains(message.text, cause);
}

// With 1 or 2 channels it is grey; with more, green.
static void write_png(const Path *folder, const char *name, int width, int height, int channels) {
    uint8_t *pixels = memory_allocate((size_t)width * height, channels);
    for (int i = 0; i < width * height; i++) {
        pixels[i * channels + (channels > 2)] = 200;
    }
    assert_true(
        stbi_write_png(scratch_write(folder, name, "").text, width, height, channels, pixels, 0));
    free(pixels);
}

static int width_of(const Material *material) {
    GLint width = 0;
    cached_texture_bind(material->textures[0].texture);
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &width);
    return width;
}

static TestRoom *room_with_overrides(void **state, const Path *folder) {
    TestRoom *room = room_reset(state, QUALITY_LOW);
    Path data;
    Problem problem;
    assert_true(path_of_game_data(&data, &problem));
    renderer_destroy(room->window.renderer);
    room->window.renderer = renderer_create(
        &(RendererDef){.data_folder = data.text, .override_folder = folder->text}, &problem);
    assert_non_null(room->window.renderer);
    return room;
}

static void replacements_show_in_the_picture(void **state) {
    Path folder = scratch_create();
    write_png(&folder, "textures/tiles.png", 3, 5, 3);
    scratch_write(&folder, "materials/lawn.json",
                  "\xEF\xBB\xBF{\"Shader\": \"ground\", \"layer\": \"ground\",\r\n"
                  "\"textures\": {\"albedo_map\": \"textures/tiles.png\",\r\n"
                  "\"normal_map\": \"textures/tiles_normal.png\"},\r\n"
                  "\"parameters\": {\"snow_cover\": -1}}");
    scratch_write(&folder, "themes/plains.json", "{\"materials\": {\"ground\": \"lawn\"}}");
    TestRoom *room = room_with_overrides(state, &folder);

    room_aim(room, vector(12, 3, 15), vector(12, 0, 12));
    vec3s ground = room_colour_at(room, vector(12, 0, 12));
    assert_less(4 * (ground.x + ground.z), ground.y);
    scratch_remove(&folder);
}

// The panorama is green above the horizon from north to east, and black elsewhere.
static void a_panorama_becomes_the_sky_when_the_files_are_reloaded(void **state) {
    Path folder = scratch_create();
    TestRoom *room = room_with_overrides(state, &folder);
    uint8_t pixels[32][64][3] = {0};
    for (int i = 0; i < 16 * 16; i++) {
        pixels[i / 16][32 + i % 16][1] = 255;
    }
    Path file = scratch_write(&folder, "textures/Sky_Plains.png", "");
    assert_true(stbi_write_jpg(file.text, 64, 32, 3, pixels, 95));
    Problem problem;
    assert_true(renderer_reload_assets(room->window.renderer, &problem));

    for (int corner = 0; corner < 4; corner++) {
        vec3s point = vector(corner % 2 ? 22 : 2, 15, corner / 2 ? 22 : 2);
        room_aim(room, vector(12, 3, 12), point);
        vec3s sky = room_colour_at(room, point);
        assert_int_equal(sky.y > sky.x + 100, corner == 1);
    }
    scratch_remove(&folder);
}

static void a_texture_may_have_any_channels_and_size_up_to_the_limit(void **state) {
    for (int channels = 1; channels <= 4; channels++) {
        AssetFixture fixture;
        open_fixture(&fixture);
        int width = channels == 4 ? IMAGE_MAX_SIDE : 7;
        write_png(&fixture.folder, "textures/brick.png", width, 3, channels);
        scan(&fixture);
        assert_int_equal(width_of(materials_get(fixture.materials, "brick", &(Problem){0})),
                         channels == 4 ? TEXTURE_MAX_SIDE : width);
        close_fixture(&fixture, state);
    }
}

static void a_broken_texture_is_named_and_the_built_in_one_is_used(void **state) {
    const char *const causes[] = {"it is WebP", "damaged", "the limit is 16384x16384"};
    for (int i = 0; i < 3; i++) {
        AssetFixture fixture;
        open_fixture(&fixture);
        scratch_write(&fixture.folder, "textures/brick.png",
                      i == 0 ? "RIFF....WEBPVP8 " : "\x89PNG\r\n\x1a\n");
        if (i == 2) {
            write_png(&fixture.folder, "textures/brick.png", IMAGE_MAX_SIDE + 1, 1, 3);
        }
        scan(&fixture);
        assert_int_equal(width_of(materials_get(fixture.materials, "brick", &(Problem){0})), 512);
        assert_message(&fixture, "textures/brick.png", causes[i]);
        close_fixture(&fixture, state);
    }
}

static void a_broken_material_is_named_and_the_built_in_one_is_used(void **state) {
    static const char *const cases[][2] = {
        {"{\"shader\": \"solid\",\n}", "line 2"},
        {"{}", "names no \"shader\""},
        {"{\"shader\": \"velvet\"}", "no shader called \"velvet\""},
        {"{\"shader\": \"solid\", \"version\": 2}", "only version 1"},
        {"{\"shader\": \"solid\", \"layer\": 3}", "\"layer\" must be"},
        {"{\"shader\": \"solid\", \"shader\": \"solid\"}", "given twice"},
        {"{\"shader\": \"solid\", \"colour\": 1}", "not a key"},
        {"{\"shader\": \"solid\", \"parameters\": {\"color\": 1}}",
         "no parameter called \"color\". Did you mean \"colour\"?"},
        {"{\"shader\": \"solid\", \"parameters\": {\"colour\": 1}}", "takes 3 numbers"},
        {"{\"shader\": \"solid\", \"parameters\": {\"specular\": 1e999}}", "must be a number"},
        {"{\"shader\": \"wall\"}", "needs the texture"},
        {"{\"shader\": \"wall\", \"textures\": {\"albedo_map\": \"a.png\", \"normal_map\": "
         "\"a.png\"}}",
         "no usable a.png"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        AssetFixture fixture;
        open_fixture(&fixture);
        scratch_write(&fixture.folder, "materials/matte.json", cases[i][0]);
        scan(&fixture);
        Material *matte = materials_get(fixture.materials, "matte", &(Problem){0});
        assert_non_null(material_parameter(matte, "shininess"));
        assert_message(&fixture, "materials/matte.json", cases[i][1]);
        close_fixture(&fixture, state);
    }
}

static void a_broken_theme_is_named_and_the_built_in_one_is_used(void **state) {
    static const char *const cases[][2] = {
        {"", "line 1"},
        {"{\"sun\": {\"elevation\": 0}}", "elevation"},
        {"{\"rooved\": false}", "rooved"},
        {"{\"materials\": {\"wood\": \"teak\"}}", "materials/teak.json"},
        {"{\"lighting\": \"noon teatime\"}", "lighting/teatime.json"},
        {"{\"lighting\": \"noon noon noon noon noon noon noon noon\"}", "more than 7"},
        {"{\"sky\": \"textures/brick.png\"}", "six squares"},
    };
    AssetFixture fixture;
    open_fixture(&fixture);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_write(&fixture.folder, "themes/dungeon.json", cases[i][0]);
        scan(&fixture);
        Theme theme;
        assert_true(
            theme_load(&theme, THEME_DUNGEON, &fixture.assets, fixture.materials, &(Problem){0}));
        assert_true(theme.roofed);
        assert_message(&fixture, "themes/dungeon.json", cases[i][1]);
    }
    close_fixture(&fixture, state);
}

static void a_theme_of_the_first_release_looks_as_it_did(void **state) {
    AssetFixture fixture;
    open_fixture(&fixture);
    fixture.assets.overrides = overrides_scan(FIXTURES "/1.0/overrides");
    Theme theme;
    assert_true(
        theme_load(&theme, THEME_DUNGEON, &fixture.assets, fixture.materials, &(Problem){0}));
    assert_int_equal(theme.outline, OUTLINE_MASONRY);
    assert_ptr_equal(theme.materials[PART_ROOM], theme.materials[PART_GROUND]);
    for (uint32_t seed = 0; seed < THEME_MAX_LIGHTINGS; seed++) {
        Lighting lighting = theme_lighting(&theme, seed);
        assert_false(lighting_has_dome(&lighting));
        assert_int_equal(lighting.lantern.colour & 0xffffff, 0xffb878);
        assert_float_equal(lighting.sun.bearing, 256, 0);
    }
    close_fixture(&fixture, state);
}

static void assert_dome(ThemeDome dome, ThemeDome expected) {
    assert_memory_equal(&dome, &expected, sizeof dome);
}

static void assert_dusk(Lighting dusk) {
    const Lighting expected = {
        .version = 1,
        .snowfall = 0.25F,
        .exposure = 1.5F,
        .point_lights = 0.75F,
        .flame_colour = 0xffc080,
        .wall_colour = 0xe88040,
        .sun = {90, 22, 0xffc070, 2.5F},
        .ambient = {0xa8a8e0, 0xe0b088, 0.625F},
        .lantern = {0xffbc6c, 3},
        .spotlight = {0xffd8a0, 0.5F},
        .fog = {0xe8b090, 0xffd890, 0.125F, 0.0625F},
        .dome = {0x38609c, 0x88a8c0, 0xa07888, 0xffdca8, 0.5F, 0.25F, 1},
    };
    assert_memory_equal(&dusk, &expected, sizeof dusk);
}

static void a_theme_of_release_1_1_keeps_its_lighting_and_its_material(void **state) {
    AssetFixture fixture;
    open_fixture(&fixture);
    fixture.assets.overrides = overrides_scan(FIXTURES "/1.1/overrides");
    Theme theme;
    assert_true(
        theme_load(&theme, THEME_GARDEN, &fixture.assets, fixture.materials, &(Problem){0}));
    assert_int_equal(theme.outline, OUTLINE_HEDGES);
    assert_int_equal(theme.percent.ornaments, 45);
    assert_string_equal(theme.materials[PART_ROOM]->name, "terrace");
    assert_string_equal(theme.materials[PART_PLAIN]->name, "snowfield");
    assert_int_equal(theme.lighting_count, 3);
    assert_int_equal(theme.lightings[0].flame_colour, 0xff8040);
    assert_int_equal(theme.lightings[0].wall_colour, 0x206030);
    assert_dome(theme.lightings[0].dome,
                (ThemeDome){0x040820, 0x0c1c48, 0x101a38, 0x40547c, 0.125F, 0.75F, 0.5F});
    assert_dusk(theme.lightings[1]);

    Material *holly = materials_get(fixture.materials, "holly", &(Problem){0});
    assert_ptr_equal(theme.materials[PART_BRICK], holly);
    assert_true(holly->layer == LAYER_WALL && holly->texture_count == 2);
    assert_float_equal(material_parameter(holly, "colour")->value[0], 0, 0);
    assert_float_equal(material_parameter(holly, "colour")->value[1], 1, 1e-4F);
    assert_float_equal(material_parameter(holly, "snow_cover")->value[0], 0.25F, 0);
    assert_float_equal(material_parameter(holly, "repeat")->value[0], 3, 0);
    close_fixture(&fixture, state);
}

static void the_built_in_materials_pass_the_checks_for_replacements(void **state) {
    AssetFixture fixture;
    open_fixture(&fixture);
    fixture.assets.overrides = overrides_scan(scratch_path(&fixture.assets.game, "assets").text);
    Materials *in_use = renderer_materials(((TestRoom *)*state)->window.renderer);
    for (int i = 0; i < materials_count(in_use); i++) {
        Problem problem;
        if (materials_get(fixture.materials, materials_at(in_use, i)->name, &problem) == NULL) {
            fail_msg("%s", problem.text);
        }
    }
    close_fixture(&fixture, state);
}

// The snowman's pupils are dimmed, and a user's need not glow to begin with.
static void a_part_is_never_dimmed_below_no_glow(void **state) {
    AssetFixture fixture;
    open_fixture(&fixture);
    Problem problem;
    Scene *scene = scene_create(fixture.materials, &problem);
    DynamicBatch *batch = dynamic_batch_create(fixture.materials, &problem);
    Vertex vertex = {.glow = 0.5F};
    Model model = {.vertices = &vertex,
                   .indices = (uint32_t[]){0, 0, 0},
                   .sections = &(ModelSection){.vertex_count = 1, .index_count = 3},
                   .section_count = 1};
    Pose pose = pose_at(GLMS_VEC3_ZERO, 0);
    pose.joints[0].glow = -2;
    dynamic_batch_add(batch, &model, &pose);
    dynamic_batch_submit(batch, scene);

    glBindBuffer(GL_ARRAY_BUFFER, scene->batches[0].mesh->vertices);
    glGetBufferSubData(GL_ARRAY_BUFFER, 0, sizeof vertex, &vertex);
    assert_float_equal(vertex.glow, 0, 0);
    dynamic_batch_destroy(batch);
    scene_destroy(scene);
    close_fixture(&fixture, state);
}

static GLint program_of(AssetFixture *fixture, const Material *material) {
    assert_true(shader_cache_use(fixture->shader_cache, material, QUALITY_LOW, 0));
    GLint program = 0;
    glGetIntegerv(GL_CURRENT_PROGRAM, &program);
    return program;
}

static void reloading_takes_a_changed_shader_and_keeps_a_broken_ones_last_build(void **state) {
    AssetFixture fixture;
    open_fixture(&fixture);
    fixture.assets.game = fixture.folder;
    scratch_write(&fixture.folder, "shaders/a.vert", "void main() { gl_Position = vec4(0); }");
    scratch_write(&fixture.folder, "shaders/a.frag", "#include \"b.glsl\"\n#include \"b.glsl\"\n");
    scratch_write(&fixture.folder, "shaders/b.glsl", "void main() {}");
    Material material = {0};
    Problem problem;
    assert_true(shader_cache_find(fixture.shader_cache, "a", &material.shader, &problem));
    GLint first = program_of(&fixture, &material);

    scratch_write(&fixture.folder, "shaders/b.glsl", "\n\nvoid main() { nonsense; twaddle; }");
    assert_false(shader_cache_reload(fixture.shader_cache, &problem));
    assert_contains(problem.text, "shaders/a.frag");
    assert_contains(problem.text, "twaddle");
    assert_null(strchr(problem.text, '\n'));
    assert_contains(problem.text, "file 1 is b.glsl");
    assert_int_equal(program_of(&fixture, &material), first);

    scratch_write(&fixture.folder, "shaders/b.glsl", "out vec4 c; void main() { c = vec4(1); }");
    assert_true(shader_cache_reload(fixture.shader_cache, &problem));
    assert_int_not_equal(program_of(&fixture, &material), first);
    close_fixture(&fixture, state);
}

static void a_built_in_texture_is_decoded_when_it_is_first_bound(void **state) {
    AssetFixture fixture;
    open_fixture(&fixture);
    fixture.assets.game = fixture.folder;
    TextureCache *textures = materials_textures(fixture.materials);
    scratch_write(&fixture.folder, "assets/a.png", "no picture");
    Problem problem;
    assert_null(texture_cache_get(textures, "b.png", TEXTURE_FLAT, &problem));
    CachedTexture *texture = texture_cache_get(textures, "a.png", TEXTURE_FLAT, &problem);
    assert_non_null(texture);
    assert_false(assets_take_message(&fixture.assets, &problem));
    cached_texture_bind(texture);
    assert_message(&fixture, "a.png", "it is not a PNG");
    cached_texture_bind(texture); // The message is not repeated.
    close_fixture(&fixture, state);
}

static void the_drivers_errors_are_counted(void **state) {
    glEnable(GL_TRIANGLES);
    assert_int_equal(((TestRoom *)*state)->window.gl_messages, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_theme_of_the_first_release_looks_as_it_did),
        cmocka_unit_test(a_theme_of_release_1_1_keeps_its_lighting_and_its_material),
        cmocka_unit_test(the_built_in_materials_pass_the_checks_for_replacements),
        cmocka_unit_test(a_texture_may_have_any_channels_and_size_up_to_the_limit),
        cmocka_unit_test(a_broken_texture_is_named_and_the_built_in_one_is_used),
        cmocka_unit_test(a_broken_material_is_named_and_the_built_in_one_is_used),
        cmocka_unit_test(a_broken_theme_is_named_and_the_built_in_one_is_used),
        cmocka_unit_test(a_part_is_never_dimmed_below_no_glow),
        cmocka_unit_test(reloading_takes_a_changed_shader_and_keeps_a_broken_ones_last_build),
        cmocka_unit_test(replacements_show_in_the_picture),
        cmocka_unit_test(a_panorama_becomes_the_sky_when_the_files_are_reloaded),
        cmocka_unit_test(a_built_in_texture_is_decoded_when_it_is_first_bound),
        cmocka_unit_test(the_drivers_errors_are_counted),
    };
    return cmocka_run_group_tests(tests, room_open, room_close);
}
