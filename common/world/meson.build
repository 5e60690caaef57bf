common_sources += files('level.c')
