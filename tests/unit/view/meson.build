test_groups += {'suite': 'unit', 'files': files('test_cameras.c'), 'dependencies': [client_core]}
