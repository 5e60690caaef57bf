render_sources += files(
  'floors.c',
  'ground_meshes.c',
  'ground_renderer.c',
  'landmark_meshes.c',
  'landmarks.c',
)
