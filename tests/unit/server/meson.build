test_groups += {
  'suite': 'unit',
  'files': files(
    'test_arguments.c',
    'test_baselines.c',
    'test_database.c',
    'test_departures.c',
    'test_query.c',
    'test_records.c',
    'test_tick_schedule.c',
  ),
  'dependencies': [server_app],
}
