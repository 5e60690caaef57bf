common_sources += files(
  'client_message.c',
  'delta.c',
  'disconnect_reason.c',
  'entity_delta.c',
  'ground_piece.c',
  'inputs.c',
  'maze_piece.c',
  'message_coder.c',
  'server_message.c',
  'token_delta.c',
  'update.c',
)
