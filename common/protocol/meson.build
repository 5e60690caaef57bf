common_sources += files(
  'client_message.c',
  'coder.c',
  'entities.c',
  'inputs.c',
  'maze_piece.c',
  'reason.c',
  'record.c',
  'server_message.c',
  'tokens.c',
  'update.c',
)
