test_groups += {
  'suite': 'unit',
  'files': files(
    'test_protocol_brief_snapshots.c',
    'test_protocol_messages.c',
    'test_protocol_packed_mazes.c',
    'test_protocol_updates.c',
    'test_protocol_version_1.c',
    'test_protocol_version_2.c',
  ),
  'dependencies': [declare_dependency(sources: files('samples.c'))],
}
