test_files = [
  'child',
  'file',
  'text',
  'timeline',
]
