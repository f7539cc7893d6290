# Flashing yellow for the main road and flashing red for the side road. The crossings' lamps are off.
id: night
groups: {main: main, side: side, walk: walk}
states:
  - {name: flashing, flashing_yellow: [main, walk], flashing_red: side}
