executable('test-player', 'player.c', dependencies: client_core)
