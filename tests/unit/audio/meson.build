test_groups += {
  'suite': 'unit',
  'files': files('test_audio_recording.c', 'test_audio_synth.c', 'test_music.c'),
  'dependencies': [client_audio],
}

# Its device is a FIFO.
if not for_windows
  test_groups += {'suite': 'unit', 'files': files('test_audio_device.c'), 'dependencies': [client_audio]}
endif
