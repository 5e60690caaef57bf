test_groups += {
  'suite': 'unit',
  'files': files('test_app_parts.c', 'test_client_settings.c', 'test_menus.c', 'test_progress.c'),
  'dependencies': [client_app],
}
