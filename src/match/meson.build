sources += files(
  'match.c',
  'player_input.c',
  'ticker.c',
)
