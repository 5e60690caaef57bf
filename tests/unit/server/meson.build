test_groups += {
  'suite': 'unit',
  'files': files('test_tick_schedule.c', 'test_baselines.c', 'test_database.c', 'test_query.c', 'test_records.c', 'test_arguments.c'),
  'dependencies': [server_app],
}
