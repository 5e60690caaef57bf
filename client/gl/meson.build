gl_sources = overrides_sources + files(
  'assets.c',
  'driver.c',
  'exif.c',
  'image.c',
  'mesh.c',
  'panorama.c',
  'render_target.c',
  'shader.c',
  'texture.c',
  'uniform_defaults.c',
)
if for_browser
  gl_sources += files('dialect_webgl.c')
  glad_header = []
else
  gl_sources += files('debug_output.c', 'dialect_desktop.c', 'glad.c')
  subdir('include/glad')
endif
gl_headers = declare_dependency(
  sources: glad_header,
  include_directories: include_directories(for_browser ? 'webgl' : 'include', is_system: true),
  dependencies: [client_core, cglm],
)
# The JPEG writer shifts bits out of a signed integer, which this flag makes defined.
stb = static_library('client_stb', 'stb.c', c_args: '-fwrapv', dependencies: gl_headers)
client_gl = declare_dependency(
  link_with: [static_library('client_gl', gl_sources, dependencies: gl_headers), stb],
  dependencies: gl_headers,
)
