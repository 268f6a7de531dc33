sources += files(
  'commands.c',
  'parser.c',
  'pattern.c',
  'scanner.c',
  'settings.c',
  'tape.c',
)
