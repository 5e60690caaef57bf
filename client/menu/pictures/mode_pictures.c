// A picture of each mode, for the title screen and for Help.
#include "client/menu/pictures/figures.h"
#include "client/menu/pictures/pictures.h"

// clang-format off
static const Shape woods[] = {
    FIGURE(figure_fir, -140, 0, 1, TINT), FIGURE(figure_fir, -104, 0, 0.8F, TINT),
    FIGURE(figure_fir, -70, 0, 1, TINT), FIGURE(figure_fir, -48, 0, 0.7F, TINT),
    FIGURE(figure_fir, 34, 0, 0.6F, TINT), FIGURE(figure_fir, 62, 0, 0.9F, TINT),
    FIGURE(figure_fir, 96, 0, 0.7F, TINT), FIGURE(figure_fir, 130, 0, 1, TINT), {0}};

static const Shape stars[] = {
    DISC(-96, 22, 1, TINT), DISC(-60, 9, 1, TINT), DISC(-24, 17, 0.8F, TINT), DISC(6, 7, 1, TINT),
    DISC(26, 30, 0.8F, TINT), DISC(66, 12, 1, TINT), DISC(110, 25, 1, TINT), {0}};

const Shape picture_party[] = {
    GRADIENT(0, 68, 0x3B2A7CFF, 0xF08A78FF), FIGURE(stars, 0, 0, 1, WHITE),
    FIGURE(woods, 0, 68, 1, 0x46357AFF), GRADIENT(66, 100, 0xD9BEDCFF, 0xF5ECF8FF),
    FIGURE(figure_bonfire, 8, 84, 1.15F, TINT),
    MOVING(figure_token, -62, 52, 0.8F, TINT, .hop = 3),
    MOVING(figure_token, -52, 60, 0.9F, TINT, .hop = -3),
    MOVING(figure_token, -57, 74, 1, TINT, .hop = 3),
    MOVING(figure_runner, -32, 92, 1.15F, RED, .hop = 2),
    FIGURE(figure_thrower, 52, 90, -1.1F, BLUE), LINE(14, 30, 28, 38, 0.7F, 0xFFFFFF90),
    MOVING(figure_snowball, 4, 27, 1.1F, TINT, .travel = {-50, -6}, .seconds = 0.9F), {0}};

static const Shape hunter[] = {
    FIGURE(figure_angry_snowman, 0, 0, 1, TINT), FIGURE(figure_ice_crown, 0, -54, 0.85F, TINT), {0}};

const Shape picture_hunt[] = {
    GRADIENT(0, 70, 0x08182EFF, 0x1D6078FF), FIGURE(stars, 0, 0, -1, COLOUR_ICE),
    GLOW(48, 22, 34, 0xC8F0FF70), DISC(48, 22, 11, 0xEAF8FFFF),
    FIGURE(woods, 0, 70, 0.9F, 0x0B2A3CFF), GRADIENT(68, 100, 0x6E9CBEFF, 0xB4D2E8FF),
    BOX(8, 93, 15, 96, 2, 0x50789CFF), BOX(17, 88, 24, 91, 2, 0x50789CFF),
    BOX(27, 90, 33, 93, 2, 0x50789CFF), GLOW(-28, 38, 44, 0xFF302060),
    MOVING(hunter, -30, 122, 1.75F, TINT, .hop = 2),
    MOVING(figure_runner, 48, 88, 0.95F, GOLD, .hop = 3), {0}};

const Shape picture_expedition[] = {
    GRADIENT(0, 58, 0x0C1E44FF, 0x1E4E8AFF), GRADIENT(58, 100, 0xBFE8F5FF, 0x4C86C0FF),
    FIGURE(figure_corridor, 0, 0, 1, 0x3F86C8FF),
    TRIANGLE(-62, -1, -46, -1, -54, 30, 0xC4ECFFFF), TRIANGLE(-76, -1, -64, -1, -70, 20, 0xC4ECFFFF),
    TRIANGLE(50, -1, 66, -1, 58, 34, 0x9CD2F5FF), TRIANGLE(38, -1, 48, -1, 43, 18, 0x9CD2F5FF),
    GLOW(6, 46, 46, 0xFFE080C0), QUAD(-3, 58, 15, 58, 50, 100, -2, 100, 0xFFE9A060),
    DISC(6, 40, 9, 0xFFF3C0FF), BOX(-3, 40, 15, 58, 0, 0xFFF3C0FF),
    MOVING(figure_runner, -26, 94, 1.1F, RED, .hop = 2),
    MOVING(figure_token, 40, 72, 1.1F, TINT, .hop = 2),
    ICON(ICON_HEART, -17, 12, 15, COLOUR_EMBER), ICON(ICON_HEART, 0, 12, 15, COLOUR_EMBER),
    ICON(ICON_HEART, 17, 12, 15, COLOUR_EMBER), {0}};

// A leaf of a calendar, with a maze where the date would be.
static const Shape calendar[] = {
    BOX(-31, -33, 33, 39, 6, 0x5A2A1040), BOX(-32, -36, 32, 36, 6, 0xFFF9ECFF),
    BOX(-32, -36, 32, -20, 6, RED), BOX(-32, -26, 32, -20, 0, RED),
    LINE(-17, -40, -17, -31, 2.2F, COAL), LINE(17, -40, 17, -31, 2.2F, COAL),
    LINE(-12, -13, 24, -13, 1.4F, TINT), LINE(24, -13, 24, 29, 1.4F, TINT),
    LINE(-24, -13, -24, 29, 1.4F, TINT), LINE(-24, 29, 24, 29, 1.4F, TINT),
    LINE(-12, -13, -12, 1, 1.4F, TINT), LINE(-24, 15, 0, 15, 1.4F, TINT),
    LINE(0, 15, 0, 1, 1.4F, TINT), LINE(0, 1, 12, 1, 1.4F, TINT), LINE(12, 15, 24, 15, 1.4F, TINT),
    DISC(-18, -9, 3, GREEN), MOVING(figure_token, -16, 22, 0.75F, TINT, .hop = 1.5F), {0}};

const Shape picture_daily[] = {
    GRADIENT(0, 78, 0x58A8E8FF, 0xFFD9A0FF), GLOW(46, 52, 60, 0xFFF2B0E0),
    DISC(46, 52, 17, 0xFFF0A8FF), TRIANGLE(-58, 30, -10, 78, -110, 78, 0x8C8CC8FF),
    TRIANGLE(-58, 30, -45, 43, -72, 43, WHITE), TRIANGLE(84, 44, 130, 78, 36, 78, 0x9C94C8FF),
    GRADIENT(76, 100, 0xFFEEDCFF, 0xE4E6FAFF), FIGURE(figure_fir, -58, 90, 0.8F, 0x2C6A58FF),
    FIGURE(figure_fir, 60, 92, 0.65F, 0x2C6A58FF), FIGURE(calendar, -4, 54, 1, COLOUR_RAISED), {0}};

const Shape picture_arena[] = {
    GRADIENT(0, 40, 0x6F86D8FF, 0xF5B8A8FF), FIGURE(figure_snowman, 46, 62, -0.85F, TINT),
    FIGURE(figure_bricks, -120, 76, 1, BRICK), FIGURE(figure_bricks, 120, 76, 1, BRICK),
    FIGURE(figure_bricks, 0, 76, 1, BRICK), GRADIENT(76, 100, 0xC4C8E8FF, 0xF2F2FFFF),
    FIGURE(figure_stander, 14, 92, -1.1F, 0x8F6BE8FF), BOX(-4, 38, 32, 95, 5, 0xB4E8FFA0),
    LINE(1, 56, 10, 43, 1, WHITE), LINE(27, 78, 21, 89, 0.8F, WHITE),
    MOVING(figure_runner, -26, 93, 1.1F, GREEN, .hop = 2),
    MOVING(figure_token, -56, 70, 1.2F, TINT, .hop = 3),
    MOVING(figure_token, 54, 80, 1.2F, TINT, .hop = 3), {0}};

const Shape picture_classic[] = {
    GRADIENT(0, 30, 0x4A90E0FF, 0xB8E0FFFF), GRADIENT(58, 100, 0xB0B8DCFF, 0xF2F2FFFF),
    FIGURE(figure_corridor, 0, 0, 1, BRICK), LINE(-182, -70, -26, 26, 1.4F, WHITE),
    LINE(182, -70, 26, 26, 1.4F, WHITE), LINE(-26, 26, 26, 26, 1.2F, WHITE),
    MOVING(figure_snowman, 0, 88, 1.15F, TINT, .hop = 2),
    MOVING(figure_token, -42, 80, 1.3F, TINT, .hop = 3), {0}};

static const Shape chest[] = {
    BOX(-17, -33, 17, -16, 6, 0x4E2E18FF), GLOW(0, -18, 34, 0xFFD860D0),
    DISC(-8, -17, 6, GOLD), DISC(1, -19, 7, 0xFFE680FF), DISC(9, -17, 5, GOLD),
    BOX(-18, -17, 18, 0, 2, 0x8A5028FF), BOX(-19, -18, 19, -14.5F, 1, 0xD89A30FF),
    BOX(-13, -17, -9, 0, 0, 0xD89A30FF), BOX(9, -17, 13, 0, 0, 0xD89A30FF),
    BOX(-3, -15, 3, -7, 1.5F, GOLD), {0}};

const Shape picture_crawl[] = {
    GRADIENT(0, 30, 0x2E1E18FF, 0x140E12FF), GRADIENT(58, 100, 0x201A22FF, 0x5E4A48FF),
    FIGURE(figure_corridor, 0, 0, 1, 0x5A5262FF), DISC(0, 42, 12, 0x08060CFF),
    BOX(-12, 42, 12, 58, 0, 0x08060CFF), FIGURE(figure_torch, -50, 50, 1.1F, TINT),
    FIGURE(figure_torch, 50, 50, 1.1F, TINT), FIGURE(chest, 0, 93, 1.15F, TINT), {0}};

static const Shape buggy[] = {
    BOX(-28, -2, 28, 3, 2, 0x60402040), FIGURE(figure_thrower, -4, -5, 0.85F, BLUE),
    LINE(-18, -18, -15, -36, 1.2F, COAL), LINE(15, -18, 10, -30, 1.2F, COAL),
    BOX(-26, -21, 27, -8, 5, RED), BOX(-24, -16, 25, -13.5F, 0, WHITE),
    DISC(-15, -7, 8.5F, COAL), DISC(-15, -7, 3.6F, SHADED_SNOW),
    DISC(17, -6, 7.5F, COAL), DISC(17, -6, 3, SHADED_SNOW), {0}};

static const Shape beach_ball[] = {
    DISC(0, 0, 10, BLUE), BOX(-6, -9.5F, 6, 9.5F, 6, WHITE), BOX(-2.5F, -10, 2.5F, 10, 3, GOLD), {0}};

const Shape picture_sandbox[] = {
    GRADIENT(0, 48, 0xE8709CFF, 0xFFD080FF), GLOW(-40, 44, 50, 0xFFF4C0D0),
    DISC(-40, 44, 14, 0xFFF6D0FF), GRADIENT(48, 68, 0x3A80B8FF, 0x58C8D0FF),
    BOX(-54, 51, -26, 53, 1, 0xFFF0C0C0), BOX(-48, 57, -32, 59, 1, 0xFFF0C0A0),
    GRADIENT(66, 69, WHITE, WHITE), GRADIENT(69, 100, 0xE0B878FF, 0xF8DCA0FF),
    MOVING(buggy, -8, 92, 1.15F, TINT, .hop = 1.5F), MOVING(beach_ball, 48, 46, 1.1F, TINT, .hop = 7),
    BOX(39, 86, 57, 90, 2, 0x60402030), {0}};
// clang-format on
