#include "client/menu/pictures/figures.h"

#define SKIN ((Colour)0xFFD2ABFF)
#define BOOT ((Colour)0x2B2A45FF)
#define CARROT ((Colour)0xFF8A26FF)
#define SHADOW ((Colour)0x10183830)
#define MORTAR ((Colour)0x1A0C1850)

// clang-format off
const Shape figure_top_hat[] = {
    BOX(-6.5F, -13, 6.5F, 0, 1.5F, COAL), BOX(-6.5F, -4.5F, 6.5F, -1.5F, 0, RED),
    BOX(-10.5F, -1.8F, 10.5F, 1.2F, 1.5F, COAL), {0}};

const Shape figure_ice_crown[] = {
    TRIANGLE(-11, -10, -1, 1, -8, 1, COLOUR_ICE), TRIANGLE(11, -10, 8, 1, 1, 1, COLOUR_ICE),
    TRIANGLE(0, -14, 5, 1, -5, 1, 0xD5F3FFFF), BOX(-8.5F, -1, 8.5F, 2, 1, 0x5DBDF0FF), {0}};

// Its origin is its middle, and its radius is 10.
const Shape figure_snowman_head[] = {
    DISC(0, 0, 10, SHADED_SNOW), DISC(0.5F, -0.7F, 9.1F, WHITE),
    DISC(-2.6F, -2.6F, 1.5F, COAL), DISC(4.2F, -2.6F, 1.5F, COAL),
    DISC(-4, 3.6F, 0.9F, COAL), DISC(-1.6F, 5.4F, 0.9F, COAL), DISC(1.4F, 5.9F, 0.9F, COAL),
    DISC(4.2F, 4.8F, 0.9F, COAL), TRIANGLE(0.4F, -1, 11, 1.6F, 0.4F, 2.4F, CARROT), {0}};

static const Shape snowman_body[] = {
    BOX(-18, -3, 18, 3, 3, SHADOW),
    DISC(0, -14, 15, SHADED_SNOW), DISC(1, -15.2F, 13.4F, WHITE),
    DISC(0, -31, 11.5F, SHADED_SNOW), DISC(0.8F, -32, 10.3F, WHITE),
    DISC(3, -30, 1.3F, COAL), DISC(3.5F, -24, 1.3F, COAL), DISC(3.5F, -15, 1.3F, COAL), {0}};

static const Shape scarf[] = {
    BOX(-9.5F, -40, 9.5F, -35.5F, 2.2F, RED), QUAD(-8, -37, -3, -37, -5, -25, -10, -26, RED), {0}};

const Shape figure_snowman[] = {
    LINE(-9, -32, -21, -27, 1, TIMBER), LINE(9, -32, 22, -40, 1, TIMBER),
    LINE(18, -37.5F, 24, -36, 0.8F, TIMBER), FIGURE(snowman_body, 0, 0, 1, TINT),
    FIGURE(figure_snowman_head, 0, -46, 0.95F, TINT), FIGURE(scarf, 0, 0, 1, TINT),
    FIGURE(figure_top_hat, 0, -54, 0.9F, TINT), {0}};

// He has no hat, so that a picture can give him one at 54 above his feet.
const Shape figure_angry_snowman[] = {
    LINE(-9, -33, -22, -48, 1.1F, TIMBER), LINE(-18, -43.5F, -25, -43, 0.8F, TIMBER),
    LINE(9, -33, 26, -45, 1.1F, TIMBER), LINE(21, -41.5F, 28, -39, 0.8F, TIMBER),
    LINE(21, -41.5F, 22, -49, 0.8F, TIMBER), FIGURE(snowman_body, 0, 0, 1, TINT),
    DISC(0, -46, 10, SHADED_SNOW), DISC(0.5F, -46.7F, 9.1F, WHITE),
    DISC(-2.6F, -48, 1.8F, 0xF02A1EFF), DISC(4.6F, -48, 1.8F, 0xF02A1EFF),
    LINE(-5.6F, -52, -0.4F, -49.4F, 0.7F, COAL), LINE(7.4F, -52, 2.4F, -49.4F, 0.7F, COAL),
    QUAD(-4.5F, -43, 6.5F, -43, 4, -39.5F, -2, -39.5F, COAL),
    TRIANGLE(-2.6F, -43.4F, -0.6F, -43.4F, -1.6F, -41.4F, WHITE),
    TRIANGLE(2.6F, -43.4F, 4.6F, -43.4F, 3.6F, -41.4F, WHITE),
    TRIANGLE(0.8F, -47, 12, -45, 0.8F, -44.4F, CARROT), FIGURE(scarf, 0, 1.6F, 1, TINT), {0}};

static const Shape coat_and_head[] = {
    BOX(-7, -25, 7, -8, 5, TINT), BOX(-7.5F, -11, 7.5F, -8, 1.5F, WHITE),
    DISC(0, -33, 7.8F, TINT), BOX(-7, -34, 7, -22.5F, 5.5F, SKIN),
    BOX(-8.5F, -35, 8.5F, -31, 2, WHITE), DISC(-1, -42, 2.8F, WHITE),
    DISC(-0.5F, -28, 1.1F, COAL), DISC(4, -28, 1.1F, COAL), {0}};

const Shape figure_runner[] = {
    BOX(-11, -1.5F, 11, 2.5F, 2, SHADOW), LINE(-2, -9, -11, -5, 2.4F, BOOT),
    LINE(2, -9, 7, -1.5F, 2.4F, BOOT), LINE(-4, -20, -12, -15, 2.3F, TINT),
    LINE(4, -19, 13, -22, 2.3F, TINT), FIGURE(coat_and_head, 1, 0, 1, TINT), {0}};

const Shape figure_thrower[] = {
    BOX(-11, -1.5F, 11, 2.5F, 2, SHADOW), LINE(-2, -9, -6, -1.5F, 2.4F, BOOT),
    LINE(2, -9, 6, -1.5F, 2.4F, BOOT), LINE(-4, -20, -11, -14, 2.3F, TINT),
    LINE(4, -20, 15, -29, 2.3F, TINT), FIGURE(coat_and_head, 0, 0, 1, TINT), {0}};

const Shape figure_stander[] = {
    BOX(-11, -1.5F, 11, 2.5F, 2, SHADOW), LINE(-3, -9, -3.5F, -1.5F, 2.4F, BOOT),
    LINE(3, -9, 3.5F, -1.5F, 2.4F, BOOT), LINE(-5, -20, -11, -13, 2.3F, TINT),
    LINE(5, -20, 11, -13, 2.3F, TINT), FIGURE(coat_and_head, 0, 0, 1, TINT), {0}};

// On tiptoe, with both arms spread along a wall on the left that runs into the picture.
const Shape figure_wall_hugger[] = {
    BOX(-11, -43, 3, -3, 7, MORTAR), LINE(-2, -9, -3, -1, 2.4F, BOOT),
    LINE(2, -9, 3, -3, 2.3F, BOOT), LINE(-4, -21, -17, -24, 2.5F, TINT),
    LINE(4, -21, 13, -26, 2, TINT), FIGURE(coat_and_head, 0, 0, 1, TINT), {0}};

const Shape figure_fir[] = {
    TRIANGLE(0, -26, 13, 0, -13, 0, TINT), TRIANGLE(0, -36, 10, -12, -10, -12, TINT),
    TRIANGLE(0, -44, 7, -24, -7, -24, TINT), {0}};

// 120 wide and 40 high, under snow.
const Shape figure_bricks[] = {
    BOX(-60, -40, 60, 0, 0, TINT),
    BOX(-60, -30.5F, 60, -29.5F, 0, MORTAR), BOX(-60, -20.5F, 60, -19.5F, 0, MORTAR),
    BOX(-60, -10.5F, 60, -9.5F, 0, MORTAR),
    BOX(-45, -30, -44, -20, 0, MORTAR), BOX(-15, -30, -14, -20, 0, MORTAR),
    BOX(15, -30, 16, -20, 0, MORTAR), BOX(45, -30, 46, -20, 0, MORTAR),
    BOX(-30, -20, -29, -10, 0, MORTAR), BOX(0, -20, 1, -10, 0, MORTAR),
    BOX(30, -20, 31, -10, 0, MORTAR), BOX(-45, -10, -44, 0, 0, MORTAR),
    BOX(-15, -10, -14, 0, 0, MORTAR), BOX(15, -10, 16, 0, 0, MORTAR), BOX(45, -10, 46, 0, 0, MORTAR),
    BOX(-63, -44, 63, -37, 3, WHITE), TRIANGLE(-38, -38, -34, -38, -36, -31, WHITE),
    TRIANGLE(20, -38, 24, -38, 22, -29, WHITE), {0}};

// The origin of these two is their middle.
const Shape figure_token[] = {
    ICON(ICON_TOKEN, 0, 0.6F, 15, 0xB86A12FF), ICON(ICON_TOKEN, 0, 0, 12.5F, GOLD), {0}};
const Shape figure_snowball[] = {DISC(0, 0, 4.4F, SHADED_SNOW), DISC(0, -0.6F, 3.6F, WHITE), {0}};

static const Shape flame[] = {
    DISC(0, -8, 6, 0xFFF0A0FF), ICON(ICON_FLAME, 0, -17, 38, 0xFF6A2AFF),
    ICON(ICON_FLAME, 0, -11, 23, GOLD), {0}};

const Shape figure_bonfire[] = {
    GLOW(0, -14, 52, 0xFFB040B0), MOVING(flame, 0, -2, 1, TINT, .hop = 1.5F),
    LINE(-13, 1, 11, -4, 2.6F, TIMBER), LINE(13, 1, -11, -4, 2.6F, 0x8A5630FF), {0}};

const Shape figure_torch[] = {
    GLOW(0, -16, 34, 0xFFA030A0), LINE(0, 0, 0, -11, 1.5F, COAL),
    MOVING(flame, 0, -11, 0.4F, TINT, .hop = 0.8F), {0}};

static const Shape corridor_side[] = {
    QUAD(-182, -70, -26, 26, -26, 58, -182, 154, TINT),
    LINE(-182, -14, -26, 34, 0.4F, MORTAR), LINE(-182, 42, -26, 42, 0.4F, MORTAR),
    LINE(-182, 98, -26, 50, 0.4F, MORTAR), LINE(-36, 31, -36, 42, 0.4F, MORTAR),
    LINE(-46, 42, -46, 56, 0.4F, MORTAR), LINE(-58, 24, -58, 42, 0.4F, MORTAR),
    LINE(-58, 60, -58, 77, 0.4F, MORTAR), LINE(-76, 42, -76, 65, 0.4F, MORTAR),
    LINE(-100, 11, -100, 42, 0.4F, MORTAR), {0}};

const Shape figure_corridor[] = {
    BOX(-27, 26, 27, 58, 0, TINT), BOX(-27, 26, 27, 58, 0, 0x10102880),
    FIGURE(corridor_side, 0, 0, 1, TINT), FIGURE(corridor_side, 0, 0, -1, TINT),
    QUAD(182, -70, 26, 26, 26, 58, 182, 154, SHADOW), {0}};
// clang-format on
