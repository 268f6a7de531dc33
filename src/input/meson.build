sources += files(
  'held.c',
  'keyboard.c',
  'keymap.c',
  'parser.c',
  'scanner.c',
  'sequence.c',
)
