studio = declare_dependency(
  link_with: static_library('studio', files('studio.c'), dependencies: [client_render, glfw]),
  dependencies: [client_render, glfw],
)
executable('shot', 'shot.c', dependencies: studio)

test_groups += {'suite': 'window', 'files': files('test_image_actors.c', 'test_image_island.c', 'test_image_waves.c'), 'dependencies': [studio]}

test_groups += {
  'suite': 'window',
  'files': files('test_image_painter.c'),
  'dependencies': [studio, client_ui],
}

test_set = declare_dependency(
  link_with: static_library('test_set', files('set.c'), dependencies: [studio, test_support]),
  dependencies: studio,
)
test_groups += {
  'suite': 'window',
  'files': files('test_image_assets.c', 'test_image_light.c', 'test_image_scenery.c'),
  'dependencies': [test_set],
}
