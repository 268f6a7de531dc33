sources += files(
  'backdrop.c',
  'cast.c',
  'model.c',
  'rain.c',
  'view.c',
)
