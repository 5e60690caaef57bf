web_sources = files('entry.c', 'gamepads.c', 'page_transport.c', 'text_engine.c', 'window.c')

# A native build compiles what only a browser runs, and links none of it. That way lint sees these
# files, and a change that breaks them shows without Emscripten.
if not for_browser
  static_library(
    'browser_only',
    web_sources,
    '../../common/net/udp/no_udp.c',
    '../../common/os/no_text_engine.c',
    '../../common/os/web/paths.c',
    '../../common/os/web/thread.c',
    '../../server/app/no_event_loop.c',
    '../app/display/no_precompiler.c',
    '../audio/muffler_gain.c',
    '../gl/dialect_webgl.c',
    '../render/models/baked_reader.c',
    dependencies: client_app,
  )
  subdir_done()
endif

# tools/cross/web.py builds this, and puts the page together from it and from page/.
imports = meson.current_source_dir() / 'imports.js'
executable(
  'snowmaze',
  web_sources,
  dependencies: client_app,
  link_depends: imports,
  link_args: [
    '--no-entry',
    '--js-library=' + imports,
    '-sMODULARIZE',
    '-sEXPORT_NAME=createRuntime',
    '-sEXPORTED_RUNTIME_METHODS=FS,GL,UTF8ToString,stringToUTF8',
    '-sENVIRONMENT=web',
    '-sMIN_WEBGL_VERSION=2',
    '-sMAX_WEBGL_VERSION=2',
    '-sALLOW_MEMORY_GROWTH',
    '-sINITIAL_MEMORY=64MB',
  ],
)
