programs = [
  'rain_model',
  'rain_view',
  'seabattle_game',
  'seabattle_rules',
  'blocks_board',
]
