// How users' models look. Each is a square that stands in for the snowman, lit by its own glow.
#include "client/gl/stb.h"
#include "common/base/memory.h"
#include "common/os/paths.h"
#include "tests/image/test_room.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <stdio.h>
#include <string.h>

// The texture's quarters, row by row: red, green, blue, and a yellow that is transparent.
static const uint8_t quarters[2][2][4] = {{{255, 0, 0, 255}, {0, 255, 0, 255}},
                                          {{0, 0, 255, 255}, {255, 255, 0, 0}}};

static void write_texture(const Path *folder, const char *name) {
    uint8_t pixels[8][8][4];
    for (int i = 0; i < 8 * 8; i++) {
        memcpy(pixels[i / 8][i % 8], quarters[i / 8 / 4][i % 8 / 4], 4);
    }
    assert_true(stbi_write_png(scratch_write(folder, name, "").text, 8, 8, 4, pixels, 0));
}

typedef struct {
    const char *image, *node, *material, *texture; // Members to add to those objects.
} Gltf;

static const char *or_else(const char *text, const char *otherwise) {
    return text != NULL ? text : otherwise;
}

// The square faces +z. Its .bin has been renamed along with it.
static void write_gltf(const Path *folder, Gltf parts) {
    static const float data[] = {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 1, 1, 1, 0, 0, 1, 0};
    char text[2048];
    snprintf(
        text, sizeof text,
        "{\"asset\":{\"version\":\"2.0\"},\"extensionsUsed\":[\"KHR_texture_transform\"],"
        "\"scene\":0,\"scenes\":[{\"nodes\":[0]}],\"nodes\":[{\"mesh\":0%s}],"
        "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0,\"TEXCOORD_0\":1},"
        "\"mode\":5,\"material\":0}]}],\"materials\":[{\"emissiveFactor\":[1,1,1],"
        "\"pbrMetallicRoughness\":{\"baseColorTexture\":{\"index\":0%s}}%s}],"
        "\"textures\":[{\"source\":0}],\"images\":[{%s}],"
        "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":4,\"type\":\"VEC3\"},"
        "{\"bufferView\":0,\"byteOffset\":48,\"componentType\":5126,\"count\":4,\"type\":\"VEC2\"}]"
        ","
        "\"bufferViews\":[{\"buffer\":0,\"byteLength\":80}],"
        "\"buffers\":[{\"byteLength\":80,\"uri\":\"scene.bin\"}]}",
        or_else(parts.node, ""), or_else(parts.texture, ""), or_else(parts.material, ""),
        or_else(parts.image, "\"uri\":\"textures/my%20skin.png\""));
    scratch_write(folder, "models/snowman.gltf", text);
    assert_true(file_replace(scratch_path(folder, "models/snowman.bin").text, data, sizeof data,
                             &(Problem){0}));
    if (parts.image == NULL) {
        write_texture(folder, "models/textures/My Skin.png");
    }
}

static char letter_of(vec3s colour) {
    bool red = colour.x > 170;
    bool green = colour.y > 170;
    bool blue = colour.z > 170;
    return "-rgybmcw"[red + 2 * green + 4 * blue];
}

// `expected` has a letter for the colour of each quarter, row by row, or '-' where nothing shows.
// It removes the folder.
static void assert_looks(void **state, const Path *folder, Quality quality, const char *expected) {
    TestRoom *room = room_reset(state, quality);
    Path data;
    Problem problem;
    assert_true(path_of_game_data(&data, &problem));
    renderer_destroy(room->window.renderer);
    room->window.renderer = renderer_create(
        &(RendererDef){.data_folder = data.text, .override_folder = folder->text}, &problem);
    assert_non_null(room->window.renderer);
    room_add_entity(room, ENTITY_SNOWMAN, vector(12, 0, 12));
    room->view.entities[0].yaw = GLM_PIf;
    room_aim(room, vector(12, 1.5F, 17), vector(12, 1.5F, 12));
    char seen[5] = "";
    for (int i = 0; i < 4; i++) {
        seen[i] =
            letter_of(room_colour_at(room, vector(i % 2 ? 12.7F : 11.3F, i / 2 ? 0.7F : 2.2F, 12)));
    }
    assert_string_equal(seen, expected);
    scratch_remove(folder);
}

TEST(a_gltf_keeps_its_texture_its_sides_and_its_holes) {
    static const char turned[] = ",\"rotation\":[0,1,0,0]";
    static const struct {
        Gltf parts;
        const char *expected;
    } cases[] = {
        {{0}, "rgby"},
        {{.material = ",\"alphaMode\":\"MASK\"", .node = ",\"scale\":[-1,1,1]"}, "gr-b"},
        {{.node = turned}, "----"},
        {{.node = turned, .material = ",\"doubleSided\":true"}, "gryb"},
        {{.texture =
              ",\"extensions\":{\"KHR_texture_transform\":{\"offset\":[0,1],\"rotation\":1.5708}}"},
         "bryg"},
        // The same quarters, as a PPM file of 2x2.
        {{.image = "\"uri\":\"data:image/png;base64,UDYgMiAyIDI1NSD/AAAA/wAAAP///wA=\""}, "rgby"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Path folder = scratch_create();
        write_gltf(&folder, cases[i].parts);
        assert_looks(state, &folder, i == 0 ? QUALITY_HIGH : QUALITY_LOW, cases[i].expected);
    }
}

TEST(an_obj_finds_the_texture_that_its_author_had_elsewhere) {
    Path folder = scratch_create();
    scratch_write(&folder, "Models/Snowman.OBJ",
                  "mtllib Mine.mtl\r\nusemtl skin\r\nv 0 0 0\r\nv 1 0 0\r\nv 1 1 0\r\nv 0 1 0\r\n"
                  "vt 0 0\r\nvt 1 0\r\nvt 1 1\r\nvt 0 1\r\nf 1/1 2/2 3/3 4/4\r\n");
    scratch_write(&folder, "Models/mine.MTL",
                  "newmtl skin\r\nKd 0 0 0\r\nKe 1 1 1\r\nmap_Kd D:\\Art\\SKIN.PNG\r\n");
    write_texture(&folder, "Models/skin.png");
    assert_looks(state, &folder, QUALITY_LOW, "rgby");
}

// A green square without its top right corner, in a file with z up and -y to the front.
TEST(an_fbx_stands_on_its_own_up_axis) {
    Path folder = scratch_create();
    scratch_write(
        &folder, "models/snowman.fbx",
        "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\n"
        "GlobalSettings: {\nProperties70: {\nP: \"UpAxis\", \"int\", \"Integer\", \"\",2\n"
        "P: \"FrontAxis\", \"int\", \"Integer\", \"\",1\n"
        "P: \"FrontAxisSign\", \"int\", \"Integer\", \"\",-1\n}\n}\nObjects: {\n"
        "Geometry: 1, \"Geometry::\", \"Mesh\" {\nVertices: *12 {\na: 0,0,0,4,0,0,4,0,2,0,0,4\n}\n"
        "PolygonVertexIndex: *4 {\na: 0,1,2,-4\n}\nLayerElementMaterial: 0 {\n"
        "MappingInformationType: \"AllSame\"\nReferenceInformationType: \"IndexToDirect\"\n"
        "Materials: *1 {\na: 0\n}\n}\nLayer: 0 {\nLayerElement: {\n"
        "Type: \"LayerElementMaterial\"\nTypedIndex: 0\n}\n}\n}\n"
        "Model: 2, \"Model::a\", \"Mesh\" {\nVersion: 232\n}\n"
        "Material: 3, \"Material::a\", \"\" {\nProperties70: {\n"
        "P: \"DiffuseColor\", \"Color\", \"\", \"A\",0,1,0\n"
        "P: \"EmissiveColor\", \"Color\", \"\", \"A\",1,1,1\n}\n}\n}\n"
        "Connections: {\nC: \"OO\",2,0\nC: \"OO\",1,2\nC: \"OO\",3,2\n}\n");
    assert_looks(state, &folder, QUALITY_LOW, "g-gg");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gltf_keeps_its_texture_its_sides_and_its_holes),
        cmocka_unit_test(an_obj_finds_the_texture_that_its_author_had_elsewhere),
        cmocka_unit_test(an_fbx_stands_on_its_own_up_axis),
    };
    return cmocka_run_group_tests(tests, room_open, room_close);
}
