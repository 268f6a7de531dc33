programs = [
  'gif',
]
