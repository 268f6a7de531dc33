sources += files(
  'battle.c',
  'captain.c',
  'fleet.c',
  'hash.c',
  'seabattle.c',
)

subdir('view')
