common_sources += files(
  'blueprint.c',
  'generate.c',
  'ground.c',
  'maze.c',
  'maze_text.c',
  'reach.c',
  'route.c',
  'sight.c',
)
subdir('compose')
