sources += files(
  'damage.c',
  'font.c',
  'raster.c',
  'sixel.c',
  'sixel_image.c',
)
