sources += files(
  'cast.c',
  'commands.c',
  'gif.c',
  'outputs.c',
  'parser.c',
  'pattern.c',
  'png.c',
  'replay.c',
  'scanner.c',
  'settings.c',
  'tape.c',
  'wav.c',
)
