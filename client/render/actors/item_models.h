// The models of the items that stand in the maze or that players wear and hold, and their parts.
#pragma once

#include "client/render/actors/model.h"

enum { BONFIRE_LOGS, BONFIRE_FLAME, BONFIRE_TONGUES, BONFIRE_LICKS };
enum { GIFT_BOX_BODY, GIFT_BOX_LID };
enum { TORCH_STICK, TORCH_FLAME };
enum { HAND_MITTEN, HAND_SNOWBALL, HAND_TWIG };
enum {
    WAY_OUT_FRAME,
    WAY_OUT_LEAF_LEFT,
    WAY_OUT_LEAF_RIGHT,
    WAY_OUT_LOCK,
    WAY_OUT_SHUT_LAMP,
    WAY_OUT_OPEN_LAMP,
    WAY_OUT_ARROW
};

extern const ModelDef bonfire_model, gift_box_model, hats_model, torch_model, hand_model,
    way_out_model;
