common_sources += files('memory.c', 'problem.c', 'random.c')
