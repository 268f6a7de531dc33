sources += files(
  'ambience.c',
  'effects.c',
  'sprites.c',
  'gradient.c',
  'hud.c',
  'lighting.c',
  'message.c',
  'miniature.c',
  'sky.c',
  'counters.c',
  'underwater.c',
  'versus_hud.c',
  'vessels.c',
  'view.c',
  'viewport.c',
  'weapons.c',
)

sheets += files(
  art / 'seabattle-effects.sheet',
  art / 'seabattle-floor.sheet',
  art / 'seabattle-letters.sheet',
  art / 'seabattle-miniature.sheet',
  art / 'seabattle-sextants.sheet',
  art / 'seabattle-sky.sheet',
  art / 'seabattle-vessels.sheet',
  art / 'seabattle-weapons.sheet',
)
