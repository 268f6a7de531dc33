programs = [
  'replay',
]
