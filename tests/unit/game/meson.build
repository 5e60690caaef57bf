game_scenario = declare_dependency(
  link_with: static_library('game_scenario', 'random_play.c', 'scenario.c', dependencies: [cmocka, server_core]),
  dependencies: server_core,
)

test_groups += {
  'suite': 'unit',
  'files': files(
    'test_catching.c',
    'test_cell_index.c',
    'test_characters_and_hunters.c',
    'test_comet.c',
    'test_determinism.c',
    'test_expedition.c',
    'test_freeze_tag.c',
    'test_ground.c',
    'test_joining_and_leaving.c',
    'test_loads_and_gifts.c',
    'test_match.c',
    'test_rules.c',
    'test_snapshots.c',
    'test_snowballs.c',
    'test_snowmen.c',
    'test_starts_and_contents.c',
    'test_tokens.c',
  ),
  'dependencies': [game_scenario, server_app],
}
