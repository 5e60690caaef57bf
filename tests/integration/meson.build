agreement = declare_dependency(
  link_with: static_library('agreement', 'agreement.c', dependencies: [simulation, test_support]),
  dependencies: simulation,
)

test_groups += {
  'suite': 'integration',
  'files': files(
    'test_bad_links.c',
    'test_evening.c',
    'test_expedition_over_network.c',
    'test_extremes.c',
    'test_ground_over_network.c',
    'test_guards.c',
    'test_joining.c',
    'test_party_and_hunt.c',
    'test_playing.c',
    'test_recordings.c',
    'test_session.c',
    'test_shared_progress.c',
    'test_shore.c',
    'test_strangers.c',
    'test_versions.c',
  ),
  'dependencies': [agreement],
}

test_groups += {'suite': 'integration', 'files': files('test_earned_records.c'), 'dependencies': [simulation, server_service]}
test_groups += {'suite': 'integration', 'files': files('test_local_game.c'), 'dependencies': [client_local, client_core]}
test_groups += {
  'suite': 'integration',
  'suffix': '_without_threads',
  'files': files('test_local_game.c'),
  'dependencies': [
    client_local,
    client_core,
    declare_dependency(compile_args: '-DWITHOUT_THREADS', link_args: '-Wl,--wrap=thread_start'),
  ],
}

fixtures_path = declare_dependency(
  compile_args: '-DFIXTURES="@0@"'.format(meson.project_source_root() / 'tests/fixtures'),
)
fixtures = declare_dependency(sources: files('fixtures.c'), dependencies: fixtures_path)

test_groups += {'suite': 'integration', 'files': files('test_given_mazes.c'), 'dependencies': [agreement, fixtures_path]}
test_groups += {
  'suite': 'integration',
  'files': files('test_fixtures.c', 'test_fixtures_1_1.c'),
  'dependencies': [fixtures, server_app, client_bots],
}
test_groups += {'suite': 'integration', 'files': files('test_fixtures_protocol_2.c'), 'dependencies': [client_core, fixtures_path]}
if with_client
  test_groups += {
    'suite': 'integration',
    'files': files('test_fixtures_client.c'),
    'dependencies': [fixtures, client_app],
  }
endif
