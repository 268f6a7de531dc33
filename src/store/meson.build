sources += files(
  'background_write.c',
  'config.c',
  'daily.c',
  'kept_replays.c',
  'paths.c',
  'remembered.c',
  'saves.c',
  'score_append.c',
  'score_book.c',
  'score_line.c',
)
