# Each header here has one implementation for each platform, and the build chooses among them.
# What is the same on all of them is in the sources beside the headers.
os_libraries = [threads]
os_folder = {'windows': 'windows', 'emscripten': 'web'}.get(host_machine.system(), 'posix')
subdir(os_folder)

# Only these files see the system's extensions of C, so a use of one anywhere else does not compile.
common_os = static_library(
  'common_os',
  'files.c',
  'ip.c',
  os_sources,
  c_args: os_arguments,
  include_directories: root_include,
  dependencies: threads,
)

# Only the client draws text, so this stays out of the library that the server links. A browser's
# engine is in client/web.
text_engine = []
if with_client and not for_browser
  if for_windows
    text_library = cc.find_library('dwrite')
  else
    text_library = dependency('pangocairo', required: get_option('pango'), include_type: 'system')
  endif
  text_engine = declare_dependency(
    link_with: static_library(
      'text_engine',
      text_library.found() ? os_folder / 'text_engine.c' : 'no_text_engine.c',
      include_directories: root_include,
      dependencies: text_library,
    ),
  )
endif
