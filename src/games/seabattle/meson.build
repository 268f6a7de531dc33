sources += files(
  'battle.c',
  'boss.c',
  'bot.c',
  'course.c',
  'hash.c',
  'helm.c',
  'hits.c',
  'outlook.c',
  'pointer.c',
  'rules.c',
  'seabattle.c',
  'shots.c',
  'submarine.c',
  'versus.c',
  'waves.c',
)

subdir('view')
