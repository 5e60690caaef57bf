# Without -Dfuzz the targets are only compiled, which keeps them in step with the code.
foreach name, needs : {
  'from_client': simulation,
  'from_server': client_core,
  'maze_file': server_core,
  'settings': server_app,
  'web_port': server_app,
}
  if get_option('fuzz')
    executable(name, name + '.c', dependencies: needs, link_args: '-fsanitize=fuzzer')
  else
    static_library(name, name + '.c', dependencies: needs)
  endif
endforeach
