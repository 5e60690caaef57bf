app_dependencies = [client_menu, client_hud, client_inspector, client_audio, client_local]
client_app = declare_dependency(
  link_with: static_library(
    'client_app',
    files(
      'app.c',
      'client_settings.c',
      'controls/hud_controls.c',
      'controls/keystroke_queue.c',
      'controls/playback.c',
      'controls/touch_overlay.c',
      'display/display.c',
      'display/frame_meter.c',
      'game.c',
      'hosting.c',
      'navigation.c',
      'settings_saver.c',
      'tools/benchmark_run.c',
      'tools/debug_tools.c',
      'tools/view_log.c',
    ),
    for_browser ? files('display/no_precompiler.c') : files('display/precompiler.c', 'display/window.c'),
    dependencies: app_dependencies,
  ),
  dependencies: app_dependencies,
)

if not for_browser
  programs += {
    'snowmaze': {'sources': files('main.c', 'tools/override_report.c'), 'dependencies': [client_app], 'win_subsystem': 'windows'},
  }
endif
