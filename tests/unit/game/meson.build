game_stage = declare_dependency(
  link_with: static_library('game_stage', 'revel.c', 'stage.c', dependencies: [cmocka, server_core]),
  dependencies: server_core,
)

test_groups += {
  'suite': 'unit',
  'files': files(
    'test_attendance.c',
    'test_catching.c',
    'test_determinism.c',
    'test_flow.c',
    'test_freeze_tag.c',
    'test_observing.c',
    'test_rules.c',
    'test_snowmen.c',
    'test_tokens.c',
  ),
  'dependencies': [game_stage, server_ops],
}
