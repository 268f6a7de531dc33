sources += files(
  'battle.c',
  'boss.c',
  'bot.c',
  'bot_forecast.c',
  'bot_route.c',
  'choice.c',
  'hash.c',
  'hits.c',
  'outcome.c',
  'rules.c',
  'ruleset.c',
  'seabattle.c',
  'shots.c',
  'steering.c',
  'submarine.c',
  'versus.c',
  'waves.c',
)

subdir('view')
