audio_sources = files(
  'audio.c',
  'event_sounds.c',
  'listener.c',
  'mixer.c',
  'music/music_cue.c',
  'music/music_stream.c',
  'music/notation.c',
  'music/orchestra.c',
  'music/score.c',
  'music/sequencer.c',
  'sound_defs.c',
  'soundscape.c',
  'synth.c',
)
audio_sources += files(for_browser ? 'muffler_gain.c' : 'muffler_filter.c')
audio_dependencies = [client_core, dependency('openal', include_type: 'system'), libm]
client_audio = declare_dependency(
  link_with: static_library('client_audio', audio_sources, dependencies: audio_dependencies),
  dependencies: audio_dependencies,
)
