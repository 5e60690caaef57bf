server_sources += files(
  'balls.c',
  'catching.c',
  'cell_index.c',
  'crowd.c',
  'given_mazes.c',
  'hash.c',
  'joining.c',
  'levels.c',
  'levers.c',
  'match.c',
  'pickups.c',
  'players.c',
  'preloading.c',
  'saved_player.c',
  'snapshots.c',
  'snowman_layout.c',
  'snowmen.c',
  'spawning.c',
  'starts.c',
  'tokens.c',
  'world.c',
)

subdir('ingredients')
subdir('expedition')
