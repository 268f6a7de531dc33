sources += files(
  'config.c',
  'paths.c',
  'remembered.c',
  'score_append.c',
  'score_book.c',
  'score_line.c',
)
