programs = [
  'rain_model',
  'rain_view',
  'seabattle_game',
  'seabattle_rules',
  'blocks',
  'blocks_board',
  'blocks_view',
]
