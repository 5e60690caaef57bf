# What `meson install` puts beside the programs.
top = meson.project_source_root()
shared = get_option('datadir')

install_subdir(top / 'config', install_dir: data_folder)
install_subdir(top / 'docs', install_dir: shared / 'doc' / 'snowmaze')
install_data('../LICENSE', install_dir: shared / 'doc' / 'snowmaze')
foreach name, _ : programs
  install_man('man' / name + '.6')
endforeach

if with_client
  install_subdir(top / 'assets', install_dir: data_folder)
  install_subdir(top / 'shaders', install_dir: data_folder)
  install_data('snowmaze.desktop', install_dir: shared / 'applications')
  install_data('snowmaze.svg', install_dir: shared / 'icons' / 'hicolor' / 'scalable' / 'apps')
endif
