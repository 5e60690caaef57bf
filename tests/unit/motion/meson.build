test_groups += {
  'suite': 'unit',
  'files': files(
    'test_motion_ball.c',
    'test_motion_fixed.c',
    'test_motion_ground.c',
    'test_motion_move.c',
    'test_motion_shore.c',
    'test_motion_walls.c',
  ),
  'dependencies': [common],
}
