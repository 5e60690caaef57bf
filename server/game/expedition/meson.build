server_sources += files('lessons.c', 'lives.c', 'par.c', 'way_out.c')
