#include "client/render/actors/avatar.h"
#include "client/render/actors/buggy.h"
#include "client/render/actors/chest.h"
#include "client/render/actors/item_models.h"
#include "client/render/actors/model_file.h"
#include "client/render/actors/snowman.h"
#include "common/base/memory.h"
#include "common/base/string_builder.h"
#include "common/motion/dimensions.h"
#include "common/motion/props.h"
#include "common/os/paths.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TRIANGLE "v 0 0 0\nv 2 0 0\nv 0 3 -1\nf 1 2 3\n"

static const Skeleton no_parts = {0};

static Assets assets_with(const char *overrides) {
    Assets assets = {.without_gl = true};
    Problem problem;
    assert_true(path_of_game_data(&assets.game, &problem));
    assets.overrides = overrides_scan(overrides);
    return assets;
}

// `materials` is what the file may refer to as materials.mtl.
static Model import_text(const char *name, const char *text, const char *materials,
                         const Skeleton *skeleton) {
    Path folder = scratch_create();
    Assets assets = {.game = folder, .without_gl = true};
    Path models = scratch_path(&folder, "assets/models");
    scratch_write(&models, "materials.mtl", materials);
    scratch_write(&models, name, text);
    ModelPair pair;
    Problem problem;
    if (!model_pair_load(&pair, &(ModelDef){name, NULL, *skeleton}, &assets, &problem)) {
        fail_msg("%s", problem.text);
    }
    scratch_remove(&folder);
    pair.near.skeleton = skeleton;
    return pair.near;
}

static ModelPair load(const ModelDef *def, Assets *assets) {
    ModelPair pair;
    Problem problem;
    if (!model_pair_load(&pair, def, assets, &problem)) {
        fail_msg("%s", problem.text);
    }
    return pair;
}

static void assert_near(vec3s actual, float x, float y, float z) {
    assert_float_equal(actual.x, x, 0.001F);
    assert_float_equal(actual.y, y, 0.001F);
    assert_float_equal(actual.z, z, 0.001F);
}

TEST(an_obj_file_gives_triangles_normals_and_bounds) {
    // As Windows programs save it, with a byte order mark, a square face and a stray line.
    Model model = import_text("square.obj",
                              "\xEF\xBB\xBFv -1 0 2\r\nv 3 0 2\r\nv 3 5 2\r\nv -1 5 2\r\n"
                              "v 9 9 9\r\nf 1 2 3 4\r\nl 1 5\r\n",
                              "", &no_parts);
    assert_int_equal(model.index_count, 6);
    assert_near(model_bounds(&model, WHOLE_MODEL).low, -1, 0, 2);
    assert_near(model_bounds(&model, WHOLE_MODEL).high, 3, 5, 2);
    assert_near(vector_of(model.vertices[0].normal), 0, 0, 1);
    assert_near(vector_of(model.vertices[0].colour), 1, 1, 1);
    assert_int_equal(model.sections[0].finish, FINISH_MATTE);
    model_destroy(&model);
}

TEST(obj_materials_and_vertex_colours_are_read) {
    Model model = import_text("painted.obj",
                              "mtllib materials.mtl\nv 0 0 0 0.5 1 0\nv 1 0 0 0.5 1 0\n"
                              "v 0 1 0 0.5 1 0\nusemtl Tinted\nf 1 2 3\n",
                              "newmtl Tinted\nKd 1 0.5 1\nKe 0 2 0\nPr 0.2\nPm 1\n", &no_parts);
    assert_near(vector_of(model.vertices[0].colour), 0.214F, 0.5F, 0);
    assert_float_equal(model.vertices[0].tint_share, 1, 0);
    assert_float_equal(model.vertices[0].glow, 2, 0);
    assert_int_equal(model.sections[0].finish, FINISH_METAL);
    model_destroy(&model);
}

TEST(gltf_nodes_give_parts_pivots_and_places) {
    // One triangle, (0 0 0) (1 0 0) (0 1 0), mirrored in a child of a node named as a part.
    Model model = import_text(
        "nested.gltf",
        "{\"asset\":{\"version\":\"2.0\"},\"scene\":0,\"scenes\":[{\"nodes\":[0]}],"
        "\"nodes\":[{\"name\":\"Lid\",\"translation\":[1,2,3],\"children\":[1]},"
        "{\"name\":\"hinge\",\"scale\":[-2,2,2],\"mesh\":0}],"
        "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0}}]}],"
        "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"}],"
        "\"bufferViews\":[{\"buffer\":0,\"byteLength\":36}],\"buffers\":[{\"byteLength\":36,"
        "\"uri\":\"data:application/octet-stream;base64,"
        "AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA\"}]}",
        "", &chest_model.skeleton);
    assert_near(model.pivots[CHEST_LID], 1, 2, 3);
    assert_near(model_bounds(&model, CHEST_LID).low, -1, 2, 3);
    assert_near(model_bounds(&model, CHEST_LID).high, 1, 4, 3);
    assert_near(model_bounds(&model, CHEST_BODY).high, 0, 0, 0);

    vec3s corners[3];
    for (int i = 0; i < 3; i++) {
        corners[i] = vector_of(model.vertices[model.indices[i]].position);
    }
    vec3s front = glms_vec3_cross(glms_vec3_sub(corners[1], corners[0]),
                                  glms_vec3_sub(corners[2], corners[0]));
    assert_near(glms_vec3_normalize(front), 0, 0, 1);
    assert_near(vector_of(model.vertices[0].normal), 0, 0, 1);
    model_destroy(&model);
}

static void assert_ignored(const char *name, const void *bytes, size_t length, const char *cause) {
    Assets plain = assets_with("");
    Path folder = scratch_create();
    Path path = scratch_write(&folder, name, "");
    Problem problem;
    assert_true(file_replace(path.text, bytes, length, &problem));
    Assets assets = assets_with(folder.text);
    ModelPair built_in = load(&snowman_model, &plain);
    ModelPair pair = load(&snowman_model, &assets);
    assert_int_equal(pair.near.index_count, built_in.near.index_count);
    assert_int_equal(pair.far.index_count, built_in.far.index_count);
    assert_true(assets_take_message(&assets, &problem));
    assert_contains(problem.text, path_leaf(path.text));
    assert_contains(problem.text, cause);
    assert_false(assets_take_message(&assets, &problem));
    overrides_destroy(&assets.overrides);
    scratch_remove(&folder);
    model_pair_destroy(&pair);
    model_pair_destroy(&built_in);
}

TEST(a_broken_replacement_is_named_and_the_built_in_model_used) {
    static const struct {
        const char *name, *text, *cause;
    } cases[] = {
        {"models/snowman.glb", "", "not a readable model"},
        {"models/snowman.gltf", "{\"asset\": {\"version\": \"2.0\"}, \"nodes\": [",
         "not a readable"},
        {"models/snowman_far.obj", "Dear diary, today I made a snowman.\n", "not a readable"},
        {"models/snowman.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n", "not a readable model"},
        {"models/snowman.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nl 1 2 3\n", "no triangles"},
        {"models/snowman.obj", "v 1 1 1\nv 1 1 1\nv 1 1 1\nf 1 2 3\n", "no triangles"},
        {"models/snowman.obj", "v 0 0 0\nv 1e30 0 0\nv 0 1 0\nf 1 2 3\n", "too far"},
        {"models/snowman.usdz", "PK", ".usdz files cannot be read"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_ignored(cases[i].name, cases[i].text, strlen(cases[i].text), cases[i].cause);
    }
}

TEST(a_file_cut_short_is_refused) {
    Path path;
    Problem problem;
    size_t length = 0;
    assert_true(path_join(&path, assets_with("").game.text, "assets/models/chest.glb", &problem));
    char *bytes = file_read(path.text, MODEL_MAX_BYTES, &length, &problem);
    assert_non_null(bytes);
    for (size_t kept = 10; kept < length; kept *= 5) {
        assert_ignored("models/snowman.glb", bytes, kept, "not a readable model");
    }
    free(bytes);
}

#define PLY_HEADER(format)                                                                         \
    "ply\nformat " format " 1.0\nelement vertex 3\nproperty float x\nproperty float y\n"           \
    "property float z\nelement face 2\nproperty list uchar int vertex_index\nend_header\n"
#define PLY_TO_LAST_FACE PLY_HEADER("ascii") "0 0 0\n2 0 0\n0 3 -1\n3 0 1 2\n"

TEST(a_damaged_ply_file_is_refused) {
    static const char text[] = PLY_TO_LAST_FACE;
    static const char binary[] = PLY_HEADER("binary_little_endian");
    for (size_t kept = strlen("ply"); kept < sizeof text; kept += 11) {
        assert_ignored("models/snowman.ply", text, kept, "cut short");
    }
    assert_ignored("models/snowman.ply", text, strlen(text), "cut short");
    assert_ignored("models/snowman.ply", binary, strlen(binary), "cut short");
    static const char empty_face[] = PLY_TO_LAST_FACE "0\n";
    assert_ignored("models/snowman.ply", empty_face, strlen(empty_face), "a face with no corners");

    Model whole = import_text("whole.ply", PLY_TO_LAST_FACE "3 2 1 0", "", &no_parts);
    assert_int_equal(whole.index_count, 6);
    model_destroy(&whole);
}

TEST(too_many_triangles_are_refused) {
    StringBuilder obj = {0};
    string_add(&obj, TRIANGLE);
    for (int i = 0; i < MODEL_MAX_TRIANGLES; i++) {
        string_add(&obj, "f 1 2 3\n");
    }
    assert_ignored("models/snowman.obj", obj.text, obj.length, "more than 2000000 triangles");
    free(obj.text);
}

TEST(a_replacement_is_fitted_to_the_built_in_bounds_at_every_distance) {
    Path folder = scratch_create();
    Assets assets = assets_with("");
    ModelPair built_in = load(&snowman_model, &assets);
    Bounds room = model_bounds(&built_in.near, WHOLE_MODEL);
    scratch_write(&folder, "models/snowman.obj",
                  "o head\nv 50 90 0\nv 70 90 0\nv 60 290 0\nf 1 2 3\n");
    assets = assets_with(folder.text);
    ModelPair pair = load(&snowman_model, &assets);
    assert_false(assets_take_message(&assets, &(Problem){0}));
    overrides_destroy(&assets.overrides);
    assert_int_equal(pair.far.index_count, 3);

    Bounds own = model_bounds(&pair.near, SNOWMAN_HEAD);
    float height = bounds_size(room).y;
    assert_near(bounds_size(own), height / 10, height, 0);
    assert_float_equal(own.low.y, room.low.y, 0.001F);
    assert_float_equal(own.low.x + own.high.x, room.low.x + room.high.x, 0.001F);
    assert_float_equal(pair.near.pivots[SNOWMAN_HEAD].y, built_in.near.pivots[SNOWMAN_HEAD].y, 0);
    scratch_remove(&folder);
    model_pair_destroy(&pair);
    model_pair_destroy(&built_in);
}

TEST(a_broken_replacement_gives_way_to_the_next) {
    Path folder = scratch_create();
    scratch_write(&folder, "models/snowman.glb", "");
    scratch_write(&folder, "models/snowman.obj", TRIANGLE);
    Assets assets = assets_with(folder.text);
    ModelPair pair = load(&snowman_model, &assets);
    overrides_destroy(&assets.overrides);
    assert_int_equal(pair.near.index_count, 3);
    scratch_remove(&folder);
    model_pair_destroy(&pair);
}

TEST(a_missing_built_in_model_is_named) {
    Assets assets = assets_with("");
    ModelPair pair;
    Problem problem;
    assert_false(model_pair_load(&pair, &(ModelDef){.file = "ice.obj", .far_file = "yeti.obj"},
                                 &assets, &problem));
    assert_non_null(strstr(problem.text, "yeti.obj"));
}

TEST(every_part_that_is_animated_has_a_mesh) {
    ModelDef drifter = snowman_model;
    drifter.skeleton.parts[SNOWMAN_FACE_ASLEEP].name = NULL;
    ModelDef sleeper = {"sleeper.glb", "sleeper_far.glb", snowman_model.skeleton};
    const ModelDef *defs[] = {&drifter,       &sleeper,       &avatar_model, &chest_model,
                              &buggy_model,   &hats_model,    &hand_model,   &torch_model,
                              &bonfire_model, &gift_box_model};
    Assets assets = assets_with("");
    for (size_t i = 0; i < COUNT_OF(defs); i++) {
        ModelPair pair = load(defs[i], &assets);
        for (int part = 0; part < SKELETON_MAX_PARTS && defs[i]->skeleton.parts[part].name != NULL;
             part++) {
            assert_true(bounds_size(model_bounds(&pair.near, part)).y > 0);
        }
        assert_true(!defs[i]->far_file || pair.far.index_count < pair.near.index_count / 2);
        model_pair_destroy(&pair);
    }
}

TEST(the_snowman_and_the_buggy_have_the_sizes_that_the_rules_assume) {
    Assets assets = assets_with("");
    ModelPair snowman = load(&snowman_model, &assets);
    assert_float_equal(model_bounds(&snowman.near, SNOWMAN_BODY).high.x, 0.9F, 0.05F);
    assert_float_equal(model_bounds(&snowman.near, WHOLE_MODEL).high.y, 3.8F, 0.1F);
    ModelPair buggy = load(&buggy_model, &assets);
    const vec3s *pivots = buggy.near.pivots;
    assert_float_equal(pivots[BUGGY_WHEEL_FRONT_LEFT].z - pivots[BUGGY_WHEEL_BACK_LEFT].z,
                       fixed_to_units(BUGGY_WHEELBASE), 0.01F);
    model_pair_destroy(&snowman);
    model_pair_destroy(&buggy);
}

static Bounds bounds_of_box(Box box) {
    return (Bounds){
        {{fixed_to_units(box.low.x), 0, fixed_to_units(box.low.z)}},
        {{fixed_to_units(box.high.x), fixed_to_units(box.top), fixed_to_units(box.high.z)}}};
}

// The boxes hold the whole mesh, and the mesh reaches each side of each box.
static void assert_boxes_match(const PropShape *shape, const Model *model) {
    const float slack = 0.06F;
    mat4s facing_north = pose_at(glms_vec3_zero(), 0).place;
    Bounds reached[PROP_MAX_BOXES];
    for (int b = 0; b < PROP_MAX_BOXES; b++) {
        reached[b] = (Bounds){glms_vec3_broadcast(INFINITY), glms_vec3_broadcast(-INFINITY)};
    }
    for (int i = 0; i < model->vertex_count; i++) {
        vec3s point = glms_mat4_mulv3(facing_north, vector_of(model->vertices[i].position), 1);
        bool held = false;
        for (int b = 0; b < shape->box_count; b++) {
            Bounds box = bounds_of_box(shape->boxes[b]);
            if (glms_vec3_distance(
                    point, glms_vec3_minv(glms_vec3_maxv(point, box.low), box.high)) < slack) {
                held = true;
                reached[b] = (Bounds){glms_vec3_minv(reached[b].low, point),
                                      glms_vec3_maxv(reached[b].high, point)};
            }
        }
        assert_true(held);
    }
    for (int b = 0; b < shape->box_count; b++) {
        Bounds box = bounds_of_box(shape->boxes[b]);
        for (int axis = 0; axis < 3; axis++) {
            assert_float_equal(reached[b].low.raw[axis], box.low.raw[axis], slack);
            assert_float_equal(reached[b].high.raw[axis], box.high.raw[axis], slack);
        }
    }
}

TEST(the_props_boxes_are_in_step_with_their_meshes) {
    const ModelDef defs[PROP_KIND_COUNT] = {[PROP_CHAIR] = {.file = "chair.obj"},
                                            [PROP_CHEST] = chest_model,
                                            [PROP_PODIUM] = {.file = "podium.obj"}};
    Assets assets = assets_with("");
    for (int kind = 0; kind < PROP_KIND_COUNT; kind++) {
        ModelPair pair = load(&defs[kind], &assets);
        assert_boxes_match(&prop_shapes[kind], &pair.near);
        model_pair_destroy(&pair);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_obj_file_gives_triangles_normals_and_bounds),
        cmocka_unit_test(obj_materials_and_vertex_colours_are_read),
        cmocka_unit_test(gltf_nodes_give_parts_pivots_and_places),
        cmocka_unit_test(a_broken_replacement_is_named_and_the_built_in_model_used),
        cmocka_unit_test(a_file_cut_short_is_refused),
        cmocka_unit_test(a_damaged_ply_file_is_refused),
        cmocka_unit_test(too_many_triangles_are_refused),
        cmocka_unit_test(a_replacement_is_fitted_to_the_built_in_bounds_at_every_distance),
        cmocka_unit_test(a_broken_replacement_gives_way_to_the_next),
        cmocka_unit_test(a_missing_built_in_model_is_named),
        cmocka_unit_test(every_part_that_is_animated_has_a_mesh),
        cmocka_unit_test(the_snowman_and_the_buggy_have_the_sizes_that_the_rules_assume),
        cmocka_unit_test(the_props_boxes_are_in_step_with_their_meshes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
