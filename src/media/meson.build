sources += files(
  'cast.c',
  'gif.c',
  'outputs.c',
  'png.c',
  'wav.c',
)
