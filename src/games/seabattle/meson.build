sources += files(
  'battle.c',
  'boss.c',
  'bot.c',
  'bot_route.c',
  'choice.c',
  'hash.c',
  'steering.c',
  'hits.c',
  'bot_forecast.c',
  'outcome.c',
  'pointer.c',
  'rules.c',
  'ruleset.c',
  'seabattle.c',
  'shots.c',
  'submarine.c',
  'upgrades.c',
  'versus.c',
  'waves.c',
)

subdir('view')
