programs = [
  'timeline',
]
