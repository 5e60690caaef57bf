server_sources += files(
  'bonfires.c',
  'comet.c',
  'gifts.c',
  'hunters.c',
  'ingredients.c',
  'loads.c',
  'player_history.c',
  'prizes.c',
  'snowballs.c',
  'snowman_tasks.c',
  'traces.c',
  'transients.c',
)
