client_core_sources = []
subdir('view')
subdir('progress')
subdir('net')

# Everything that needs no window: what the bots and the in-process tests link.
client_core = declare_dependency(
  link_with: static_library('client_core', client_core_sources, dependencies: common),
  dependencies: common,
)

if not for_browser
  subdir('bots')
endif
subdir('local')

if with_client
  glfw = declare_dependency(dependencies: dependency('glfw3'), compile_args: '-DGLFW_INCLUDE_NONE')
  cglm = dependency('cglm', include_type: 'system')

  subdir('overrides')
  # Each folder defines the dependency that has its name: `client_render` and so on.
  foreach folder : ['gl', 'render', 'input', 'ui', 'hud', 'inspector', 'audio', 'menu', 'app']
    subdir(folder)
  endforeach
  subdir('web')
endif
