ui_sources = files(
  'atlas.c',
  'batch.c',
  'buttons.c',
  'canvas.c',
  'edit.c',
  'emblem.c',
  'field.c',
  'focus.c',
  'font.c',
  'icon.c',
  'labels.c',
  'painter.c',
  'panel.c',
  'pickers.c',
  'type.c',
  'ui.c',
  'widget.c',
)
ui_dependencies = [client_gl, utf8proc, libm]
client_ui = declare_dependency(
  link_with: static_library('client_ui', ui_sources, dependencies: ui_dependencies),
  dependencies: ui_dependencies,
)
