common_sources += files(
  'ball.c',
  'box.c',
  'fixed.c',
  'move.c',
  'obstacles.c',
  'props.c',
  'shore.c',
  'slide.c',
  'snowball.c',
  'walls.c',
)
