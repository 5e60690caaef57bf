project(
  'snowmaze',
  'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>=0.60.0',
  default_options: ['c_std=c17', 'warning_level=3', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
fs = import('fs')

# A browser has no threads and no sockets, and runs only the client.
for_browser = host_machine.system() == 'emscripten'

add_project_arguments(
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wno-sign-conversion',
    '-Wdouble-promotion',
    '-Wformat=2',
    '-Wno-format-truncation',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-ffp-contract=off',
    '-fno-semantic-interposition', # Otherwise gcc inlines no public function within its own file.
    for_browser ? [] : '-fstack-protector-strong', # Emscripten takes it, and then cannot link.
  ),
  language: 'c',
)

# Every include is spelled from the root, so a file's dependencies can be read off its first lines.
root_include = include_directories('.')

libm = cc.find_library('m', required: false)
threads = for_browser ? [] : dependency('threads')
enet = for_browser ? [] : dependency('libenet', 'enet')
cjson = dependency('libcjson', include_type: 'system')
sodium = dependency('libsodium')
utf8proc = dependency('libutf8proc')
qrencode = dependency('libqrencode', required: get_option('qr_codes'))
# Upstream stb has no pkg-config file. common/base/image_decoder.h looks in the same two places.
cc.has_header('stb_image.h', required: not cc.has_header('stb/stb_image.h'))

for_windows = host_machine.system() == 'windows'
with_client = get_option('client').allowed()

data_folder = get_option('datadir') / 'snowmaze'

# Each program's folder adds {name: {'sources', 'dependencies'}}. They are linked here, so that they
# lie side by side in the build folder as they do once installed.
programs = {}

subdir('common')
subdir('server')
subdir('client')

foreach name, program : programs
  executable(name, kwargs: program, install: true)
endforeach

if not for_browser
  subdir('packaging')
endif

cmocka = dependency('cmocka', required: get_option('tests'))
if cmocka.found()
  subdir(for_browser ? 'tests/web' : 'tests')
endif
