# What `meson install` puts beside the programs.
top = meson.project_source_root()
shared = get_option('datadir')

install_subdir(top / 'config', install_dir: data_folder)
install_subdir(top / 'docs', install_dir: shared / 'doc' / 'snowmaze')
install_data('../LICENSE', install_dir: shared / 'doc' / 'snowmaze')
foreach name, _ : programs
  install_man('man' / name + '.6')
endforeach

# The page for browsers needs another compiler, so `./run page` builds it beforehand.
if fs.is_dir(top / 'build-web/page')
  install_subdir(top / 'build-web/page', install_dir: data_folder / 'web', strip_directory: true)
endif

install_subdir(top / 'assets' / 'mazes', install_dir: data_folder / 'assets')

if with_client
  install_subdir(top / 'assets', install_dir: data_folder, exclude_directories: 'mazes')
  install_subdir(top / 'shaders', install_dir: data_folder)
  install_data('snowmaze.desktop', install_dir: shared / 'applications')
  install_data('snowmaze.svg', install_dir: shared / 'icons' / 'hicolor' / 'scalable' / 'apps')
endif
