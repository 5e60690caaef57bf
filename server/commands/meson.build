service_sources += files(
  'arguments.c',
  'backup_commands.c',
  'chat_command.c',
  'command.c',
  'game_commands.c',
  'info_commands.c',
  'list_commands.c',
  'maze_commands.c',
  'moderation_commands.c',
  'player_commands.c',
  'record_commands.c',
  'targets.c',
)
