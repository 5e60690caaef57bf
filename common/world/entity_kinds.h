// Each kind of entity is described once, by a row of this table. A row has the kind's name and four
// groups of fields. A file that reads the table expands only the group that it needs, so the
// server never meets the client's icons, models and sounds.
//
//     traits  EntityTraits, in common/world/entity.h
//     mark    MapMark, in client/hud/hud_state.h
//     model   ActorModelDef, in client/render/actors/actor_renderer.c
//     sounds  EntitySounds, in client/audio/event_sounds.h
//
// A row's place is the kind's number on the wire, so add rows at the end.
#pragma once

// Turns a row's (fields) into an initialiser.
#define ENTITY_FIELDS(...)                                                                         \
    { __VA_ARGS__ }

// clang-format off
#define ENTITY_KINDS(ROW)                                                                          \
    ROW(ENTITY_PLAYER,                                                                             \
        (.role = ROLE_PLAYER, .radius = PLAYER_RADIUS),                                            \
        (.size = 0.65F), /* The icon and the colour are the player's own. */                       \
        (.posed = &avatar_model),                                                                  \
        (.alerted = SOUND_GROWL, .pitch = 1.1F))                                                   \
    ROW(ENTITY_SNOWMAN,                                                                            \
        (.role = ROLE_SNOWMAN, .radius = FIXED_ONE),                                               \
        (.icon = ICON_SNOWMAN, .size = 1, .colour = COLOUR_SNOW, .legend = "Snowman"),             \
        (.posed = &snowman_model),                                                                 \
        (.alerted = SOUND_GROWL, .pitch = 1))                                                      \
    ROW(ENTITY_MARBLE,                                                                             \
        (.role = ROLE_BALL, .radius = MARBLE_RADIUS),                                              \
        (.icon = ICON_RING, .size = 0.45F, .colour = COLOUR_ICE, .legend = "Marble"),              \
        (.file = "marble.glb", .far_file = "marble_far.glb", .material = "marble"),                \
        (0))                                                                                       \
    ROW(ENTITY_BEACH_BALL,                                                                         \
        (.role = ROLE_BALL, .radius = BEACH_BALL_RADIUS),                                          \
        (.icon = ICON_RING, .size = 0.45F, .colour = COLOUR_ICE),                                  \
        (.file = "beach_ball.glb", .far_file = "beach_ball_far.glb", .material = "glossy"),        \
        (0))                                                                                       \
    ROW(ENTITY_CHEST,                                                                              \
        (.role = ROLE_PICKUP),                                                                     \
        (0), /* The maps show it as the token that it stands for. */                               \
        (.posed = &chest_model),                                                                   \
        (.taken = SOUND_CHEST))                                                                    \
    ROW(ENTITY_BUGGY,                                                                              \
        (.role = ROLE_VEHICLE, .radius = BUGGY_RADIUS),                                            \
        (.icon = ICON_BUGGY, .size = 0.9F, .colour = COLOUR_SNOW),                                 \
        (.posed = &buggy_model),                                                                   \
        (0))                                                                                       \
    ROW(ENTITY_STALKER,                                                                            \
        (.role = ROLE_SNOWMAN, .radius = FIXED_ONE),                                               \
        (.icon = ICON_STALKER, .size = 1.1F, .colour = COLOUR_VIOLET, .legend = "Stalker"),        \
        (&snowman_model, .file = "stalker.glb", .far_file = "stalker_far.glb"),                    \
        (.alerted = SOUND_HISS, .pitch = 0.8F))                                                    \
    ROW(ENTITY_AMBUSHER,                                                                           \
        (.role = ROLE_SNOWMAN, .radius = FIXED_ONE),                                               \
        (.icon = ICON_AMBUSHER, .size = 1.1F, .colour = COLOUR_PINE, .legend = "Ambusher"),        \
        (&snowman_model, .file = "ambusher.glb", .far_file = "ambusher_far.glb"),                  \
        (.alerted = SOUND_SNICKER, .pitch = 1.25F))                                                \
    ROW(ENTITY_SLEEPER,                                                                            \
        (.role = ROLE_SNOWMAN, .radius = FIXED_ONE),                                               \
        (.icon = ICON_SLEEPER, .size = 1.1F, .colour = COLOUR_ICE, .legend = "Sleeper"),           \
        (&snowman_model, .file = "sleeper.glb", .far_file = "sleeper_far.glb"),                    \
        (.alerted = SOUND_ROAR, .pitch = 0.65F))                                                   \
    ROW(ENTITY_SNOWBALL,                                                                           \
        (.role = ROLE_SNOWBALL),                                                                   \
        (0),                                                                                       \
        (.file = "snowball.glb"),                                                                  \
        (0))                                                                                       \
    ROW(ENTITY_SPILLED_TOKEN,                                                                      \
        (.role = ROLE_PICKUP),                                                                     \
        (.icon = ICON_TOKEN, .size = 0.4F, .colour = COLOUR_AMBER),                                \
        (0),                                                                                       \
        (0))                                                                                       \
    ROW(ENTITY_BONFIRE,                                                                            \
        (.role = ROLE_BONFIRE),                                                                    \
        (.icon = ICON_FLAME, .size = 1.1F, .colour = COLOUR_FLAME, .legend = "Bonfire"),           \
        (.posed = &bonfire_model),                                                                 \
        (0))                                                                                       \
    ROW(ENTITY_GIFT_BOX,                                                                           \
        (.role = ROLE_PICKUP),                                                                     \
        (.icon = ICON_GIFT, .size = 0.7F, .colour = COLOUR_PINE, .legend = "Gift"),                \
        (.posed = &gift_box_model),                                                                \
        (.taken = SOUND_UNWRAP))                                                                   \
    ROW(ENTITY_ICE_PATCH,                                                                          \
        (.role = ROLE_ICE_PATCH),                                                                  \
        (0),                                                                                       \
        (.file = "ice_patch.glb"),                                                                 \
        (0))                                                                                       \
    ROW(ENTITY_FOOTPRINT,                                                                          \
        (.role = ROLE_TRACE),                                                                      \
        (.icon = ICON_CHEVRON, .size = 0.55F, .colour = COLOUR_FLAME, .legend = "Footprint"),      \
        (.file = "footprint.glb"),                                                                 \
        (0))                                                                                       \
    ROW(ENTITY_NOISE,                                                                              \
        (.role = ROLE_TRACE),                                                                      \
        (.icon = ICON_NOISE, .size = 1.1F, .colour = COLOUR_AMBER, .legend = "Noise"),             \
        (0),                                                                                       \
        (0))                                                                                       \
    ROW(ENTITY_WAY_OUT,                                                                            \
        (.role = ROLE_WAY_OUT),                                                                    \
        (.icon = ICON_DOOR, .size = 1, .colour = COLOUR_MIST, .legend = "Way out"),                \
        (.posed = &way_out_model),                                                                 \
        (0))                                                                                       \
    ROW(ENTITY_COMET,                                                                              \
        (.role = ROLE_COMET),                                                                      \
        (.icon = ICON_COMET, .size = 1.4F, .colour = COLOUR_COMET, .legend = "Comet"),             \
        (0),                                                                                       \
        (0))
// clang-format on
