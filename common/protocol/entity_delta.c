#include "common/protocol/entity_delta.h"

#include "common/motion/dimensions.h"
#include "common/protocol/limits.h"

#include <string.h>

static const DeltaField entity_fields[] = {
    COARSE_FIELD(Entity, position.x, ENTITY_LENGTH_DROPPED_BITS),
    COARSE_FIELD(Entity, position.z, ENTITY_LENGTH_DROPPED_BITS),
    COARSE_FIELD(Entity, yaw, ENTITY_ANGLE_DROPPED_BITS),
    FIELD(Entity, flags),
    COARSE_FIELD(Entity, tilt, ENTITY_ANGLE_DROPPED_BITS),
    COARSE_FIELD(Entity, height, ENTITY_LENGTH_DROPPED_BITS),
    FIELD(Entity, kind),
    FIELD(Entity, load),
    FIELD(Entity, player),
};

static const ExtrapolatedField extrapolated_fields[ENTITY_RATES] = {
    {0, 32, 0}, // x
    {1, 32, 0}, // z
    {2, 8, 0},  // yaw
    {5, 32, 0}, // height
};

#define ENTITY EXTRAPOLATION(entity_fields, extrapolated_fields)

// A new entity is near the player, so its position is shortest as an offset from the window's
// centre.
static Entity newcomer_base(const Snapshot *snapshot) {
    return (Entity){.position = cell_centre(snapshot->tokens.centre)};
}

static void write_entity(BitWriter *writer, const Entity *base, const Entity *entity) {
    delta_write(writer, LAYOUT(entity_fields), base, entity);
}

void entities_write(BitWriter *writer, const Snapshot *base, const Snapshot *snapshot) {
    const Entity *newcomers[SNAPSHOT_MAX_ENTITIES];
    int newcomer_count = 0;
    const Entity *entity = snapshot->entities;
    const Entity *end = entity + snapshot->entity_count;
    for (int i = 0; i < base->entity_count; i++) {
        const Entity *old = &base->entities[i];
        while (entity < end && entity->id < old->id) {
            newcomers[newcomer_count++] = entity++;
        }
        bool stays = entity < end && entity->id == old->id;
        bits_write(writer, stays, 1);
        if (stays) {
            write_entity(writer, old, entity++);
        }
    }
    while (entity < end) {
        newcomers[newcomer_count++] = entity++;
    }
    bits_write_number(writer, newcomer_count);
    Entity blank = newcomer_base(snapshot);
    for (int i = 0; i < newcomer_count; i++) {
        bits_write_number(writer, newcomers[i]->id - (i > 0 ? newcomers[i - 1]->id : 0));
        write_entity(writer, &blank, newcomers[i]);
    }
}

static bool is_sane(const Entity *entity) {
    return place_is_sane(entity->position) && length_is_sane(entity->height) &&
           (entity->kind != ENTITY_PLAYER || entity->id <= MAX_PLAYERS);
}

static Entity read_entity(BitReader *reader, Entity entity) {
    delta_read(reader, LAYOUT(entity_fields), &entity);
    if (!is_sane(&entity)) {
        bits_fail(reader);
    }
    return entity;
}

// Returns its place, or -1 if the snapshot already has an entity with that id.
static int insert_by_id(Snapshot *snapshot, Entity entity) {
    int place = snapshot->entity_count++;
    for (; place > 0 && snapshot->entities[place - 1].id > entity.id; place--) {
        snapshot->entities[place] = snapshot->entities[place - 1];
    }
    snapshot->entities[place] = entity;
    return place == 0 || snapshot->entities[place - 1].id != entity.id ? place : -1;
}

void entities_read(BitReader *reader, const Snapshot *base, Snapshot *snapshot) {
    snapshot->entity_count = 0;
    for (int i = 0; i < base->entity_count; i++) {
        if (bits_read(reader, 1)) {
            snapshot->entities[snapshot->entity_count++] = read_entity(reader, base->entities[i]);
        }
    }
    Entity blank = newcomer_base(snapshot);
    int newcomer_count = bits_read_count(reader, SNAPSHOT_MAX_ENTITIES - snapshot->entity_count);
    for (int i = 0; i < newcomer_count; i++) {
        blank.id = (EntityId)(blank.id + bits_read_count(reader, UINT16_MAX - blank.id));
        if (insert_by_id(snapshot, read_entity(reader, blank)) < 0) {
            bits_fail(reader);
        }
    }
}

static MovingBase base_of_entity(const Update *base, int place, BaseAge age) {
    return (MovingBase){&base->snapshot.entities[place], base->entity_rates[place], age};
}

// What is left to write once the residuals have been.
typedef struct {
    int changed_count, newcomer_count;
    int changed_places[SNAPSHOT_MAX_ENTITIES];  // Among the base's entities.
    Differences changes[SNAPSHOT_MAX_ENTITIES]; // An entity that is gone has none.
    const Entity *newcomers[SNAPSHOT_MAX_ENTITIES];
} EntityNews;

static bool stands_still(MovingBase old, const Entity *entity) {
    static const FieldRate at_rest[ENTITY_RATES];
    return memcmp(old.rates, at_rest, sizeof at_rest) == 0 &&
           memcmp(old.object, entity, sizeof *entity) == 0;
}

// The reader learns only later that an entity is gone, so it expects its residuals too.
static void write_zero_residuals(BitWriter *writer, MovingBase old) {
    for (int i = 0; i < ENTITY_RATES; i++) {
        if (old.rates[i] != 0) {
            bits_write_golomb(writer, 0, extrapolated_fields[i].order);
        }
    }
}

static void write_residuals(BitWriter *writer, const Update *base, BaseAge age, Update *update,
                            EntityNews *news) {
    const Entity *entities = update->snapshot.entities;
    int count = update->snapshot.entity_count;
    int next = 0;
    memset(update->entity_rates, 0, count * sizeof *update->entity_rates);
    for (int place = 0; place < base->snapshot.entity_count; place++) {
        MovingBase old = base_of_entity(base, place, age);
        EntityId id = base->snapshot.entities[place].id;
        while (next < count && entities[next].id < id) {
            news->newcomers[news->newcomer_count++] = &entities[next++];
        }
        Differences *rest = &news->changes[news->changed_count];
        news->changed_places[news->changed_count] = place;
        rest->mask = 0;
        if (next == count || entities[next].id != id) {
            write_zero_residuals(writer, old);
            news->changed_count++;
            continue;
        }
        if (!stands_still(old, &entities[next])) {
            residuals_write(writer, ENTITY, old, &entities[next], update->entity_rates[next], rest);
            news->changed_count += rest->mask != 0;
        }
        next++;
    }
    while (next < count) {
        news->newcomers[news->newcomer_count++] = &entities[next++];
    }
}

void entities_write_brief(BitWriter *writer, const Update *base, BaseAge age, Update *update) {
    EntityNews news;
    news.changed_count = news.newcomer_count = 0;
    write_residuals(writer, base, age, update, &news);
    for (int i = 0, next = 0; i < news.changed_count; i++) {
        bits_write_entry(writer, &next, news.changed_places[i]);
        changes_write(writer, &news.changes[i]);
    }
    bits_end_list(writer);
    Entity blank = newcomer_base(&update->snapshot);
    for (int i = 0, next = 0; i < news.newcomer_count; i++) {
        bits_write_entry(writer, &next, news.newcomers[i]->id);
        write_entity(writer, &blank, news.newcomers[i]);
    }
    bits_end_list(writer);
}

// `update` must hold the base's entities.
static void read_survivors(BitReader *reader, const Update *base, BaseAge age, Update *update) {
    Entity *entities = update->snapshot.entities;
    int count = base->snapshot.entity_count;
    bool is_gone[SNAPSHOT_MAX_ENTITIES] = {0};
    for (int place = 0; place < count; place++) {
        residuals_read(reader, ENTITY, base_of_entity(base, place, age), &entities[place]);
    }
    for (int place = -1; bits_read_entry(reader, &place, count);) {
        is_gone[place] = !changes_read(reader, LAYOUT(entity_fields), &entities[place]);
    }
    int kept = 0;
    for (int place = 0; place < count; place++) {
        if (is_gone[place]) {
            continue;
        }
        if (!is_sane(&entities[place])) {
            bits_fail(reader);
        }
        rates_measure(ENTITY, base_of_entity(base, place, age), &entities[place],
                      update->entity_rates[kept]);
        entities[kept++] = entities[place];
    }
    update->snapshot.entity_count = kept;
}

void entities_read_brief(BitReader *reader, const Update *base, BaseAge age, Update *update) {
    Snapshot *snapshot = &update->snapshot;
    read_survivors(reader, base, age, update);
    Entity blank = newcomer_base(snapshot);
    for (int id = -1; bits_read_entry(reader, &id, UINT16_MAX + 1);) {
        blank.id = (EntityId)id;
        int place = snapshot->entity_count < SNAPSHOT_MAX_ENTITIES
                        ? insert_by_id(snapshot, read_entity(reader, blank))
                        : -1;
        if (place < 0) {
            bits_fail(reader);
            return;
        }
        size_t size = sizeof *update->entity_rates;
        memmove(update->entity_rates + place + 1, update->entity_rates + place,
                (snapshot->entity_count - place - 1) * size);
        memset(update->entity_rates[place], 0, size);
    }
}
