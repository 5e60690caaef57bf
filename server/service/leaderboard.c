#include "server/service/leaderboard.h"

void leaderboard_send(Service *service) {
    const RecordsCache *cache = records_cache(service->records);
    Category category = service->results.category;
    category.is_assisted &= cache_leaders(cache, &category)->leaders.row_count > 0;
    server_set_leaderboard(service->server, &cache_leaders(cache, &category)->leaders);
}

void leaderboard_follow_level(Service *service) {
    const World *world = server_world(service->server);
    int given = world_given_maze(world);
    service->results.category.maze = given >= 0
                                         ? maze_key_of_file(service->mazes.digests[given].text)
                                         : maze_key_of_date(world_level(world)->date);
    leaderboard_send(service);
}

void leaderboard_follow_settings(Service *service) {
    service->results.category = server_settings_category(&service->config, service->settings);
    leaderboard_follow_level(service);
}
