sources += files(
  'ambience.c',
  'combat.c',
  'effects.c',
  'gradient.c',
  'hud.c',
  'sky.c',
  'underwater.c',
  'view.c',
  'viewport.c',
)

sheets += files(
  art / 'seabattle-effects.sheet',
  art / 'seabattle-floor.sheet',
  art / 'seabattle-logo.sheet',
  art / 'seabattle-sky.sheet',
  art / 'seabattle-vessels.sheet',
)
