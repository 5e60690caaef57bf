executable('arena_trial', 'arena_trial.c', dependencies: server_core)
