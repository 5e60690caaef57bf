test_groups += {
  'suite': 'unit',
  'files': files('test_autopilot_matches.c', 'test_autopilot_scenes.c'),
  'dependencies': [server_core],
}
