test_files = [
  'config',
  'paths',
  'import',
  'many_processes',
  'store',
  'wins',
]
