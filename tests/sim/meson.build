simulation = declare_dependency(
  link_with: static_library('simulation', 'game.c', 'network.c', dependencies: [server_core, client_core]),
  dependencies: [server_core, client_core],
)
