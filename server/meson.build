server_sources = []
subdir('game')
subdir('net')

# The game and its connections, with no I/O of their own: what tests run in one process.
server_core = declare_dependency(
  link_with: static_library('server_core', server_sources, dependencies: common),
  dependencies: common,
)

subdir('ops')

programs += {'snowmaze-server': {'sources': files('main.c'), 'dependencies': [server_ops]}}
