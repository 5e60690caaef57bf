app_dependencies = [client_menu, client_hud, client_inspector, client_audio, client_local]
client_app = declare_dependency(
  link_with: static_library(
    'client_app',
    files(
      'app.c',
      'benchmark_run.c',
      'client_settings.c',
      'debug_tools.c',
      'display.c',
      'frame_meter.c',
      'game.c',
      'hosting.c',
      'hud_controls.c',
      'keystroke_queue.c',
      'navigation.c',
      'playback.c',
      'settings_saver.c',
      'touch_overlay.c',
      'view_log.c',
    ),
    for_browser ? files('no_precompiler.c') : files('precompiler.c', 'window.c'),
    dependencies: app_dependencies,
  ),
  dependencies: app_dependencies,
)

if not for_browser
  programs += {
    'snowmaze': {'sources': files('main.c', 'override_report.c'), 'dependencies': [client_app], 'win_subsystem': 'windows'},
  }
endif
