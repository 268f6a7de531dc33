sources += files(
  'battle.c',
  'bot.c',
  'fleet.c',
  'hash.c',
  'rules.c',
  'seabattle.c',
)

subdir('view')
