libraries += dependency('sqlite3', version: '>= 3.31')
sources += files(
  'config.c',
  'daily.c',
  'database.c',
  'import/import.c',
  'import/remembered.c',
  'import/replays.c',
  'import/score_lines.c',
  'locations.c',
  'paths.c',
  'queries.c',
  'salvage.c',
  'store.c',
  'stored_game.c',
  'writer.c',
  'writes.c',
)
