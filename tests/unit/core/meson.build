programs = [
  'file',
  'text',
  'timeline',
]
