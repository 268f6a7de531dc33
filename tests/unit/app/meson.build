test_files = [
  'arcade',
  'daily',
  'end_card',
  'fair_tables',
  'kiosk',
  'launcher',
  'looks',
  'match',
  'replay_viewer',
  'saves',
  'scores',
  'steering',
]
