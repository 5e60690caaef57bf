service_sources += files(
  'access.c',
  'departures.c',
  'held_replies.c',
  'kick_vote.c',
  'leaderboard.c',
  'log_events.c',
  'map_text.c',
  'proxies.c',
  'service.c',
  'settings.c',
  'startup.c',
  'tick_schedule.c',
)
