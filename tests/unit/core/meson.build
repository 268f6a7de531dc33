test_files = [
  'child',
  'file',
  'page',
  'text',
  'timeline',
]
