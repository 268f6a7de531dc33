# The order of the creatures' sheets decides which species a seed shows.
sheets = files(
  'blocks.sheet',
  'blocks-boxes.sheet',
  'blocks-gems.sheet',
  'creatures-24.sheet',
  'creatures-32.sheet',
  'creatures-32-lively.sheet',
  'launcher.sheet',
  'rain.sheet',
  'seabattle-effects.sheet',
  'seabattle-floor.sheet',
  'seabattle-logo.sheet',
  'seabattle-sky.sheet',
  'seabattle-vessels.sheet',
)

sources += custom_target(
  input: sheets,
  output: 'sheets.c',
  command: [embed, 'EMBEDDED_SHEETS', sheets],
  capture: true,
)

sources += custom_target(
  input: 'font.txt',
  output: 'font.c',
  command: [embed, 'EMBEDDED_FONT', '@INPUT@'],
  capture: true,
)
