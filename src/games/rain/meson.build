sources += files(
  'backdrop.c',
  'cast.c',
  'model.c',
  'rain.c',
  'view.c',
)

# The order of the creatures' sheets decides which species a seed shows.
sheets += files(
  art / 'creatures-24.sheet',
  art / 'creatures-32.sheet',
  art / 'creatures-32-lively.sheet',
  art / 'rain.sheet',
)
