// The pictures with which Help teaches, besides those of the modes.
#include "client/menu/pictures/figures.h"
#include "client/menu/pictures/pictures.h"

#define TRACK ((Colour)0xE8503AB0)

// clang-format off
static const Shape snowfield[] = {
    GRADIENT(0, 66, 0x2C4488FF, 0x9CB4E8FF), FIGURE(figure_fir, -84, 66, 0.8F, 0x3A528EFF),
    FIGURE(figure_fir, 88, 66, 0.9F, 0x3A528EFF), GRADIENT(64, 100, 0xB8C4E8FF, 0xE8ECFCFF), {0}};

static const Shape tick[] = {
    DISC(0, 0, 9, WHITE), DISC(0, 0, 7.6F, GREEN), ICON(ICON_CHECK, 0, 0, 10, WHITE), {0}};

static const Shape top_hatted[] = {
    FIGURE(figure_angry_snowman, 0, 0, 1, TINT), FIGURE(figure_top_hat, 0, -55, 0.9F, TINT), {0}};

// The red lane is all that he can reach.
const Shape picture_wall_hugging[] = {
    GRADIENT(0, 30, 0x2C4488FF, 0x9CB4E8FF), GRADIENT(58, 100, 0xB0B8DCFF, 0xF2F2FFFF),
    FIGURE(figure_corridor, 0, 0, 1, BRICK), QUAD(-9, 58, 9, 58, 33, 100, -33, 100, 0xE8503A48),
    TRIANGLE(-9, 92, 9, 92, 0, 99, TRACK),
    MOVING(figure_snowman, 0, 78, -0.88F, TINT, .travel = {0, 36}, .growth = -0.86F, .seconds = 4),
    FIGURE(figure_wall_hugger, -62, 86, 1.15F, BLUE), FIGURE(tick, -62, 22, 1, TINT), {0}};

static const Shape sound_wave[] = {
    LINE(0, -11, -4, -4, 1, GOLD), LINE(-4, -4, -4, 4, 1, GOLD), LINE(-4, 4, 0, 11, 1, GOLD), {0}};

const Shape picture_sprinting[] = {
    FIGURE(snowfield, 0, 0, 1, TINT), MOVING(top_hatted, -48, 92, 1.1F, TINT, .hop = 2),
    ICON(ICON_WARNING, -20, 17, 19, COLOUR_EMBER), FIGURE(sound_wave, 20, 70, 0.6F, TINT),
    MOVING(sound_wave, 8, 68, 1, TINT, .travel = {-16, 0}, .growth = 0.6F, .seconds = 0.7F),
    FIGURE(sound_wave, -4, 66, 1.4F, TINT), MOVING(figure_runner, 48, 90, 1.15F, RED, .hop = 4), {0}};

const Shape picture_throwing[] = {
    FIGURE(snowfield, 0, 0, 1, TINT), FIGURE(figure_thrower, -52, 90, 1.15F, BLUE),
    MOVING(figure_snowball, -4, 46, 1.1F, TINT, .travel = {56, 0}, .seconds = 0.8F),
    MOVING(figure_runner, 38, 90, 1.15F, RED, .hop = 1), ICON(ICON_SPLAT, 28, 54, 20, WHITE),
    MOVING(figure_token, 50, 24, 1, TINT, .hop = 4), MOVING(figure_token, 66, 44, 1, TINT, .hop = 4),
    MOVING(figure_token, 68, 76, 1, TINT, .hop = 4), {0}};

const Shape picture_fence[] = {
    FIGURE(snowfield, 0, 0, 1, TINT), FIGURE(top_hatted, -46, 90, 1.05F, TINT),
    LINE(-8, 62, 14, 80, 1.8F, 0x9A6A3CFF), LINE(-8, 70, 14, 90, 1.8F, 0x9A6A3CFF),
    BOX(-10, 56, -5, 76, 1.5F, TIMBER), BOX(0, 64, 6, 86, 1.5F, TIMBER),
    BOX(11, 73, 18, 98, 1.5F, TIMBER), MOVING(figure_runner, 34, 60, 1.1F, GREEN, .hop = 3),
    FIGURE(tick, 66, 24, 1, TINT), {0}};

const Shape picture_ice[] = {
    FIGURE(snowfield, 0, 0, 1, TINT), BOX(-78, 76, 14, 95, 9, 0x6CC8F5FF),
    LINE(-60, 90, -50, 81, 0.8F, WHITE), LINE(-10, 91, 0, 82, 0.8F, WHITE),
    MOVING(figure_thrower, -32, 87, 1.05F, RED, .travel = {50, 0}, .seconds = 1.1F),
    FIGURE(figure_stander, 52, 90, 1.05F, BLUE), BOX(22, 78, 84, 97, 9, WHITE),
    DISC(38, 80, 8, WHITE), DISC(64, 81, 9, WHITE), BOX(28, 87, 35, 90, 2, SHADED_SNOW),
    BOX(39, 84, 46, 87, 2, SHADED_SNOW), {0}};

// 36 wide and 44 high.
static const Shape bars[] = {
    BOX(-14, -44, -11, 0, 1, TINT), BOX(-6, -44, -3, 0, 1, TINT), BOX(3, -44, 6, 0, 1, TINT),
    BOX(11, -44, 14, 0, 1, TINT), BOX(-18, -12, 18, -9, 0, TINT), BOX(-18, -34, 18, -31, 0, TINT), {0}};

const Shape picture_lever[] = {
    GRADIENT(0, 72, 0x6A6480FF, 0x4A4660FF), BOX(-66, 26, -30, 72, 0, 0x14142AFF),
    BOX(30, 26, 66, 72, 0, 0x14142AFF), GRADIENT(72, 100, 0xA8B0D4FF, 0xE8ECFCFF),
    FIGURE(bars, -48, 72, 1.05F, RED), FIGURE(bars, 48, 34, 1.05F, BLUE),
    FIGURE(tick, 48, 54, 1, TINT), LINE(10, 88, 2, 64, 1.6F, COAL), DISC(2, 63, 4.4F, RED),
    BOX(1, 85, 19, 93, 3, TIMBER), FIGURE(figure_thrower, -15, 94, 1.05F, GREEN), {0}};

static const Shape burrow[] = {
    DISC(0, -14, 27, WHITE), DISC(0, -13, 19, TINT), DISC(0, -12, 16, 0x14142AFF), {0}};

const Shape picture_tunnel[] = {
    FIGURE(snowfield, 0, 0, 1, TINT), FIGURE(burrow, -48, 82, 1.15F, COLOUR_VIOLET),
    FIGURE(burrow, 48, 82, 1.15F, COLOUR_VIOLET), GRADIENT(80, 100, 0xD0D8F2FF, 0xE8ECFCFF),
    DISC(-30, 28, 1.8F, WHITE), DISC(-17, 21, 1.8F, WHITE), DISC(-3, 18, 1.8F, WHITE),
    DISC(11, 20, 1.8F, WHITE), TRIANGLE(24, 18, 31, 30, 18, 28, WHITE),
    MOVING(figure_runner, 54, 90, 0.85F, RED, .hop = 2), {0}};
// clang-format on
