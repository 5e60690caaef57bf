#include "client/render/actors/item_models.h"

#include "common/world/profile.h"

const ModelDef bonfire_model = {
    .file = "bonfire.glb",
    .skeleton = {{{.name = "body"}, {.name = "flame"}, {.name = "tongues"}, {.name = "licks"}}},
};

const ModelDef gift_box_model = {.file = "gift.glb",
                                 .skeleton = {{{.name = "body"}, {.name = "lid"}}}};

// The part of each hat has that Hat's number. The root, which has the cap's, is the hair under
// them.
const ModelDef hats_model = {
    .file = "hats.glb",
    .skeleton = {{
        [HAT_CAP] = {.name = "body"},
        [HAT_TOP_HAT] = {.name = "top_hat"},
        [HAT_CROWN] = {.name = "crown"},
        [HAT_ANTLERS] = {.name = "antlers"},
        [HAT_HELMET] = {.name = "helmet"},
        [HAT_CONE] = {.name = "cone"},
    }},
};

const ModelDef torch_model = {.file = "torch.glb",
                              .skeleton = {{{.name = "body"}, {.name = "flame"}}}};

const ModelDef hand_model = {
    .file = "hand.glb",
    .skeleton = {{{.name = "mitten"}, {.name = "snowball"}, {.name = "twig"}}},
};

const ModelDef way_out_model = {
    .file = "way_out.glb",
    .skeleton = {{
        [WAY_OUT_FRAME] = {.name = "body"},
        [WAY_OUT_LEAF_LEFT] = {.name = "leaf_left"},
        [WAY_OUT_LEAF_RIGHT] = {.name = "leaf_right"},
        [WAY_OUT_LOCK] = {.name = "lock"},
        [WAY_OUT_SHUT_LAMP] = {.name = "shut_lamp"},
        [WAY_OUT_OPEN_LAMP] = {.name = "open_lamp"},
        [WAY_OUT_ARROW] = {.name = "arrow"},
    }},
};
