sources += files(
  'sprite.c',
  'sheet_rows.c',
  'sheet_parse.c',
  'sheet.c',
  'preloader.c',
)
