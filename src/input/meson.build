sources += files(
  'held.c',
  'key_decode.c',
  'keymap.c',
  'parser.c',
  'scanner.c',
  'sequence.c',
)
