test_groups += {
  'suite': 'unit',
  'files': files('test_bindings.c', 'test_steering.c'),
  'dependencies': [client_input],
}
