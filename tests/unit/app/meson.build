programs = [
  'launcher',
  'looks',
  'match',
  'replay_viewer',
  'saves',
  'scores',
  'steering',
]
