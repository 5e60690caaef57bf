# The installed programs find their data by a relative path, so the prefix can be moved.
prefix_from_programs = ''
foreach _ : get_option('bindir').split('/')
  prefix_from_programs += '../'
endforeach

build_config = configuration_data()
build_config.set_quoted('BUILD_VERSION', meson.project_version())
build_config.set_quoted('BUILD_DATA_FROM_PROGRAMS', prefix_from_programs + data_folder)
build_config.set_quoted('BUILD_CHECKOUT', meson.project_source_root())
build_config.set10('BUILD_HAS_QRENCODE', qrencode.found())
build_config.set_quoted(
  'BUILD_CONFIG_FOLDER',
  for_windows ? '%APPDATA%\\\\snowmaze\\\\' : '~/.config/snowmaze/',
)
build_config.set_quoted(
  'BUILD_OVERRIDE_FOLDER',
  for_windows ? '%LOCALAPPDATA%\\\\snowmaze\\\\overrides' : '~/.local/share/snowmaze/overrides',
)
configure_file(output: 'build_config.h', configuration: build_config)

common_sources += files(
  'comma_list.c',
  'date.c',
  'image_decoder.c',
  'json.c',
  'memory.c',
  'problem.c',
  'qr_code.c',
  'random.c',
  'spelling.c',
  'string_builder.c',
  'text.c',
  'text_encoding.c',
  'version.c',
)
