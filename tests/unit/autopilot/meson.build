test_groups += {
  'suite': 'unit',
  'files': files('test_autopilot_matches.c', 'test_autopilot_decisions.c', 'test_autopilot_ground.c'),
  'dependencies': [server_core],
}
