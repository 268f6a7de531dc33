sources += files(
  'held.c',
  'keyboard.c',
  'keymap.c',
  'parser.c',
  'sequence.c',
)
