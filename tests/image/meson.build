test_window = declare_dependency(
  link_with: static_library('test_window', files('test_window.c'), dependencies: [client_render, glfw]),
  dependencies: [client_render, glfw],
)
executable('render_still', 'render_still.c', 'viewpoint.c', dependencies: test_window)
executable('render_clip', 'render_clip.c', dependencies: client_app)

test_groups += {'suite': 'window', 'files': files('test_image_actors.c', 'test_image_island.c', 'test_image_waves.c'), 'dependencies': [test_window]}

test_groups += {
  'suite': 'window',
  'files': files('test_image_canvas.c'),
  'dependencies': [test_window, client_ui],
}

test_room = declare_dependency(
  link_with: static_library('test_room', files('test_room.c'), dependencies: [test_window, test_support]),
  dependencies: test_window,
)
test_groups += {
  'suite': 'window',
  'files': files('test_image_assets.c', 'test_image_ground.c', 'test_image_light.c', 'test_image_maze.c'),
  'dependencies': [test_room, fixtures_path],
}
if assimp.found()
  test_groups += {'suite': 'window', 'files': files('test_image_models.c'), 'dependencies': [test_room]}
endif

if text_library.found()
  test_groups += {'suite': 'window', 'files': files('test_image_text.c'), 'dependencies': [test_window, client_ui]}
endif
