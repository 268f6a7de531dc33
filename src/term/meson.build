sources += files(
  'governor.c',
  'link.c',
  'modes.c',
  'probe.c',
  'signals.c',
  'terminal.c',
)
