client_core_sources += files(
  'camera.c',
  'camera_rig.c',
  'ground_colours.c',
  'helicam.c',
  'menu_backdrop.c',
  'proximity.c',
)
