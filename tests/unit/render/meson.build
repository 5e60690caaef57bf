test_groups += {
  'suite': 'unit',
  'files': files(
    'test_animation.c',
    'test_auto_quality.c',
    'test_island_land.c',
    'test_overrides.c',
    'test_shore_animation.c',
    'test_uniform_defaults.c',
    'test_visibility.c',
  ),
  'dependencies': [client_render],
}
if assimp.found()
  test_groups += {'suite': 'unit', 'files': files('test_models.c'), 'dependencies': [client_render]}
endif
