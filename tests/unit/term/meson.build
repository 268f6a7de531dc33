programs = [
  'governor',
  'link',
]
