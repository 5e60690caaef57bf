test_groups += {
  'suite': 'unit',
  'files': files('test_audio_device.c', 'test_audio_recording.c', 'test_audio_synth.c'),
  'dependencies': [client_audio],
}
