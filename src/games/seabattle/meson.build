sources += files(
  'battle.c',
  'captain.c',
  'chart.c',
  'combat.c',
  'fleet.c',
  'hash.c',
  'hud.c',
  'scenery.c',
  'seabattle.c',
)
