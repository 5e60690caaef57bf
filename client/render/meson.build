render_sources = files(
  'auto_quality.c',
  'benchmark.c',
  'frame.c',
  'landmarks.c',
  'layout.c',
  'light_field.c',
  'masonry.c',
  'material.c',
  'material_file.c',
  'options.c',
  'ornament.c',
  'passes.c',
  'programs.c',
  'renderer.c',
  'scene.c',
  'scenery.c',
  'shape.c',
  'skyline.c',
  'theme.c',
  'visibility.c',
  'walls.c',
)
render_dependencies = [client_gl]
subdir('actors')
subdir('island')

client_render = declare_dependency(
  link_with: static_library('client_render', render_sources, dependencies: render_dependencies),
  dependencies: render_dependencies,
)
