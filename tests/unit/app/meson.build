test_files = [
  'arcade',
  'daily',
  'end_card',
  'kiosk',
  'launcher',
  'looks',
  'match',
  'replay_viewer',
  'saves',
  'scores',
  'steering',
]
