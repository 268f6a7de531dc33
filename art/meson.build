sheets = files(
  'blocks.sheet',
  'blocks-boxes.sheet',
  'blocks-gems.sheet',
  'seabattle-effects.sheet',
  'seabattle-floor.sheet',
  'seabattle-logo.sheet',
  'seabattle-sky.sheet',
  'seabattle-vessels.sheet',
  'creatures-24.sheet',
  'creatures-32.sheet',
  'creatures-32-lively.sheet',
  'rain.sheet',
  'launcher.sheet',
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
