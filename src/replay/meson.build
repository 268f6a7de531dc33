sources += files(
  'replay.c',
)
