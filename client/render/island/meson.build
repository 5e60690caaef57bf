render_sources += files(
  'decor.c',
  'decor_shapes.c',
  'furniture.c',
  'island.c',
  'landscape.c',
  'life.c',
  'sea.c',
  'terrain.c',
  'tessellation.c',
)
