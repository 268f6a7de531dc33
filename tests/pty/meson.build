programs = [
  'harness',
]
