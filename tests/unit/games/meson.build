programs = [
  'aquarium',
  'blocks',
  'blocks_board',
  'blocks_view',
  'rain_downpour',
  'rain_model',
  'rain_view',
  'seabattle_arcade',
  'seabattle_game',
  'seabattle_rules',
  'seabattle_versus',
  'seabattle_view',
]
