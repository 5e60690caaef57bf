assimp = dependency('assimp', include_type: 'system', required: get_option('assimp'))
render_dependencies += assimp
render_sources += files('model_meshes.c')
if assimp.found()
  render_sources += files('assimp_files.c', 'assimp_places.c', 'assimp_reader.c', 'assimp_surfaces.c')
else
  render_sources += files('baked_reader.c')
endif
