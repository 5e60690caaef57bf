hud_sources = files(
  'banner.c',
  'chart.c',
  'feed.c',
  'frost.c',
  'gauges.c',
  'guide.c',
  'hints.c',
  'hud.c',
  'inspector.c',
  'inspector_camera.c',
  'map.c',
  'map_panels.c',
  'messages.c',
  'parts.c',
  'playback.c',
  'ranking.c',
  'statistics.c',
  'tables.c',
  'tags.c',
)
hud_dependencies = [client_ui, client_render]
client_hud = declare_dependency(
  link_with: static_library('client_hud', hud_sources, dependencies: hud_dependencies),
  dependencies: hud_dependencies,
)
