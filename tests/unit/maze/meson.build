test_groups += {
  'suite': 'unit',
  'files': files(
    'test_maze_compose.c',
    'test_maze_files.c',
    'test_maze_generate.c',
    'test_maze_route.c',
    'test_maze_sight.c',
  ),
  'dependencies': [common],
}
