# Each game's meson.build has added its own sheets.
sheets += files('end-card.sheet', 'launcher.sheet')

sources += custom_target(
  input: sheets,
  output: 'sheets.c',
  command: [embed, 'EMBEDDED_SHEETS', sheets],
  capture: true,
)

sources += custom_target(
  input: ['font.txt', 'font-more.txt', 'font-pairs.txt'],
  output: 'font.c',
  command: [embed, 'EMBEDDED_FONT', '@INPUT@'],
  capture: true,
)
