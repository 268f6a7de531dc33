test_files = [
  'config',
  'paths',
  'scores',
]
