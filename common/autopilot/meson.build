common_sources += files(
  'autopilot.c',
  'comet_chase.c',
  'goal_selection.c',
  'ground_use.c',
  'hunting.c',
  'input_synthesis.c',
  'kit_use.c',
  'path_following.c',
  'plan.c',
  'search_tree.c',
  'shore_behaviour.c',
  'threat.c',
)
