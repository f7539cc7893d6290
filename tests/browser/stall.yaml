# An extinguisher and a fire straight before a viewer, for the tests of projection.
muster: 1
name: The stall
alarm: manual

building:
  floors:
    - id: ground
      rooms:
        - { id: stall, use: store, rect: [0, 0, 7, 4] }
      doors:
        - { id: out, at: [0, 2], width: 1 }

items:
  - { id: bin, type: waste-bin, room: stall, at: [5, 2.9], burning_for: 10 }
extinguishers:
  - { id: water, type: water, room: stall, at: [3.2, 2], standing: true }
starts:
  - { id: middle, room: stall, at: [2, 2], facing: 0 }
training: { answer: fight }
