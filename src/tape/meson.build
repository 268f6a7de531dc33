sources += files(
  'commands.c',
  'dressing_settings.c',
  'load.c',
  'pattern.c',
  'prepare.c',
  'scanner.c',
  'settings.c',
  'tape.c',
)
