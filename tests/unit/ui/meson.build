test_groups += {
  'suite': 'unit',
  'files': files(
    'test_hud_drawing.c',
    'test_hud_messages.c',
    'test_hud_maps.c',
    'test_ui_edit.c',
    'test_ui_text.c',
    'test_ui_widgets.c',
  ),
  'dependencies': [client_hud, client_inspector],
}

if text_library.found()
  test_groups += {'suite': 'unit', 'files': files('test_ui_scripts.c'), 'dependencies': [client_hud]}
endif
