programs = [
  'child',
  'file',
  'text',
  'timeline',
]
