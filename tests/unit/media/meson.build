programs = [
  'frame',
  'gif',
]
