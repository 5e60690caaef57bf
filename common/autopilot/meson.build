common_sources += files(
  'autopilot.c',
  'footwork.c',
  'gait.c',
  'plan.c',
  'search.c',
  'stroll.c',
  'threat.c',
)
