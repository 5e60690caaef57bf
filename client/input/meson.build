client_input = declare_dependency(
  link_with: static_library(
    'client_input',
    files(
      'bindings.c',
      'gamepad_setup.c',
      'input_builder.c',
      'input_devices.c',
      'joystick.c',
      'key.c',
      'mapping_line.c',
      'touch.c',
    ),
    for_browser ? [] : files('gamepad_mappings.c', 'joystick_reader.c'),
    dependencies: [client_core, glfw],
  ),
  dependencies: [client_core, glfw],
)
