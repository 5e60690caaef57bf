common_sources += files('carve.c', 'compose.c', 'draft.c', 'floors.c', 'lesson.c', 'shortcuts.c')
