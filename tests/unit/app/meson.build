programs = [
  'launcher',
  'looks',
  'match',
  'replay_viewer',
  'steering',
]
