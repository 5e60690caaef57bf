render_sources = files(
  'auto_quality.c',
  'benchmark.c',
  'dome_mesh.c',
  'frame_uniforms.c',
  'light_field.c',
  'materials/material.c',
  'materials/material_check.c',
  'materials/material_file.c',
  'materials/override_check.c',
  'materials/shader_cache.c',
  'materials/texture_cache.c',
  'materials/theme.c',
  'maze_layout.c',
  'mesh_builder.c',
  'options.c',
  'passes.c',
  'renderer.c',
  'scene.c',
  'visibility.c',
)
render_dependencies = [client_gl]
subdir('maze')
subdir('ground')
subdir('actors')
subdir('models')
subdir('island')

client_render = declare_dependency(
  link_with: static_library('client_render', render_sources, dependencies: render_dependencies),
  dependencies: render_dependencies,
)

if assimp.found()
  executable('bake-models', 'models/bake.c', dependencies: client_render)
endif
