common_sources += files('drawing.c', 'generate.c', 'maze.c', 'route.c', 'sight.c')
