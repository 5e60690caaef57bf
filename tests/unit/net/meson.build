test_groups += {
  'suite': 'unit',
  'files': files('test_net_channel.c', 'test_net_growth.c', 'test_net_maze_cache.c', 'test_net_keys.c', 'test_net_memory.c', 'test_net_endpoint.c'),
  'dependencies': [client_core],
}

test_groups += {
  'suite': 'unit',
  'files': files('test_net_udp.c'),
  'dependencies': [client_core, declare_dependency(link_args: '-Wl,--wrap=clock_now')],
}

test_groups += {'suite': 'unit', 'files': files('test_port_mapper.c'), 'dependencies': [common]}
