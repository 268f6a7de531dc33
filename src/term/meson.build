sources += files(
  'link.c',
  'modes.c',
  'probe.c',
  'quality.c',
  'signals.c',
  'terminal.c',
)
