# Rests on the main road, and stays with each road while its traffic keeps coming. Crossings wait for their button.
id: actuated
groups: {main: main, side: side, main-walk: main walk, side-walk: side walk}
timings: {least-green: 7, main-most: 40, side-most: 25, gap: 3, walk: 7, clearance: 2}
states:
  - {name: main-start, green: main, for: 1}
  - name: main-go
    green: main
    go:
      - {to: main-yellow, after: least-green, called: &others [side, side-walk, main-walk], idle: main, with: main-wait}
      - {to: main-yellow, after: main-most, called: *others, with: main-wait}
  - {name: main-yellow, yellow: main, for: yellow}
  - {name: main-clear, for: clearance}
  - {name: side-start, green: side, for: 1}
  - name: side-go
    green: side
    go:
      - {to: side-yellow, after: least-green, idle: side, with: side-wait}
      - {to: side-yellow, after: side-most, with: side-wait}
  - {name: side-yellow, yellow: side, for: yellow}
  - {name: side-clear, for: clearance}

  - {name: main-wait, ring: main-walk, go: [{to: main-cross, called: main-walk, with: main-start}]}
  - {name: main-cross, ring: main-walk, green: main-walk, for: walk}
  - {name: main-hurry, ring: main-walk, flashing_red: main-walk, for: crossing}

  - {name: side-wait, ring: side-walk, go: [{to: side-cross, called: side-walk, with: side-start}]}
  - {name: side-cross, ring: side-walk, green: side-walk, for: walk}
  - {name: side-hurry, ring: side-walk, flashing_red: side-walk, for: crossing}
