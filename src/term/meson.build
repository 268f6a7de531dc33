sources += files(
  'terminal.c',
  'signals.c',
  'probe.c',
  'modes.c',
  'link.c',
  'governor.c',
)
