render_sources = files(
  'auto_quality.c',
  'options.c',
)
render_dependencies = [client_gl]
subdir('actors')

client_render = declare_dependency(
  link_with: static_library('client_render', render_sources, dependencies: render_dependencies),
  dependencies: render_dependencies,
)
