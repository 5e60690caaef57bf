agreement = declare_dependency(
  link_with: static_library('agreement', 'agreement.c', dependencies: [simulation, test_support]),
  dependencies: simulation,
)

test_groups += {
  'suite': 'integration',
  'files': files(
    'test_bad_links.c',
    'test_extremes.c',
    'test_guards.c',
    'test_joining.c',
    'test_playing.c',
    'test_recordings.c',
    'test_session.c',
    'test_shore.c',
  ),
  'dependencies': [agreement],
}

fixtures = declare_dependency(
  sources: files('fixtures.c'),
  compile_args: '-DFIXTURES="@0@"'.format(meson.project_source_root() / 'tests/fixtures'),
)

test_groups += {
  'suite': 'integration',
  'files': files('test_fixtures.c'),
  'dependencies': [fixtures, server_ops, client_bots],
}
if with_client
  test_groups += {
    'suite': 'integration',
    'files': files('test_fixtures_client.c'),
    'dependencies': [fixtures, client_app],
  }
endif
