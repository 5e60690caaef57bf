common_sources = []
foreach folder : ['base', 'os', 'log', 'settings']
  subdir(folder)
endforeach
foreach folder : ['maze', 'maze_files', 'motion', 'world', 'protocol', 'net', 'router', 'autopilot']
  subdir(folder)
endforeach

common_libraries = [libm, os_libraries, enet, cjson, qrencode, sodium, utf8proc, router_libraries]
common = declare_dependency(
  link_with: static_library(
    'common',
    common_sources,
    c_args: for_browser ? ['-DSTBI_ONLY_JPEG', '-DSTBI_ONLY_PNG'] : [], # A page has no override folder.
    link_whole: common_os,
    include_directories: root_include,
    dependencies: common_libraries,
  ),
  include_directories: root_include,
  dependencies: common_libraries,
)

if not for_browser
  subdir('http')
endif
