sources += files(
  'ambience.c',
  'battle.c',
  'captain.c',
  'chart.c',
  'combat.c',
  'depths.c',
  'fleet.c',
  'gradient.c',
  'hash.c',
  'hud.c',
  'ripples.c',
  'seabattle.c',
  'sky.c',
)

sheets += files(
  art / 'seabattle-effects.sheet',
  art / 'seabattle-floor.sheet',
  art / 'seabattle-logo.sheet',
  art / 'seabattle-sky.sheet',
  art / 'seabattle-vessels.sheet',
)
