client_core_sources += files('personal_bests.c', 'run_log.c')
