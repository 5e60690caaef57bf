ui_sources = files(
  'atlas.c',
  'buttons.c',
  'canvas.c',
  'canvas_batch.c',
  'canvas_renderer.c',
  'focus.c',
  'font.c',
  'icon.c',
  'labels.c',
  'line_edit.c',
  'panel.c',
  'pickers.c',
  'text/direction.c',
  'text/run_cache.c',
  'text/run_splitter.c',
  'text/span.c',
  'text_field.c',
  'text_layout.c',
  'ui.c',
  'widget.c',
)
ui_dependencies = [client_gl, text_engine, utf8proc, libm]
client_ui = declare_dependency(
  link_with: static_library('client_ui', ui_sources, dependencies: ui_dependencies),
  dependencies: ui_dependencies,
)
