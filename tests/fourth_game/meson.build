# The program again, with one more game. This list of games takes the place of the library's.
fourth_game = executable(
  'ttycade-with-tapper',
  files('../../src/app/main.c', 'list.c', 'tapper.c'),
  dependencies: engine,
)
test_files = ['everywhere']
