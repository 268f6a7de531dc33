test_files = [
  'arcade',
  'kiosk',
  'launcher',
  'looks',
  'match',
  'replay_viewer',
  'saves',
  'scores',
  'steering',
]
