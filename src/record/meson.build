sources += files(
  'png.c',
  'replay.c',
)
