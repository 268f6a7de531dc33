programs = [
  'quality',
  'link',
]
