programs = [
]
