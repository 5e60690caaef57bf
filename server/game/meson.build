server_sources += files(
  'balls.c',
  'catching.c',
  'hash.c',
  'index/cell_index.c',
  'joining.c',
  'level/crowd.c',
  'level/given_mazes.c',
  'level/levels.c',
  'level/snowman_layout.c',
  'level/starts.c',
  'levers.c',
  'match.c',
  'pickups.c',
  'players.c',
  'preloading.c',
  'saved_player.c',
  'snapshots.c',
  'snowmen.c',
  'spawning.c',
  'tokens.c',
  'world.c',
)

subdir('ingredients')
subdir('expedition')
