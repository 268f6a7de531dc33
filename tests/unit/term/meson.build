programs = [
  'quality',
  'cpu_budget',
  'link',
]
