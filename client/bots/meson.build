programs += {
  'snowmaze-bots': {
    'sources': files('bot.c', 'main.c', 'monitor.c', 'options.c', 'report.c'),
    'dependencies': [client_core],
  },
}
