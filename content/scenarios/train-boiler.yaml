# A gas flame is put out at the valve. An extinguisher leaves the gas flowing, until something lights it again.
muster: 1
name: Gas flame in a boiler room
briefing: >-
  Gas is burning at a joint on the boiler. Raise the alarm. Gas that burns is safer than gas that collects unburnt, so
  find the valve before you think of an extinguisher. Then deal with whatever the flame has lit.
duration: 120
alarm: manual

building:
  floors:
    - id: ground
      name: Ground floor
      height: 2.8
      rooms:
        - id: boiler-room
          name: Boiler room
          use: workshop
          rect: [0, 0, 6, 5]
          lining: {ceiling: concrete, walls: concrete}
        - {id: corridor, name: Corridor, use: corridor, rect: [-3, -2.2, 6, -0.2]}
      doors:
        - {id: boiler-door, at: [1.2, -0.1], width: 0.9}
        - {id: exit, at: [-3, -1.2], width: 1.1}
      windows:
        - {id: vent, at: [6, 2.5], width: 0.8, sill: 2, height: 0.5, state: open}
      obstacles:
        - {type: rack, rect: [0, 3.8, 0.6, 5], facing: 0}

items:
  - {id: boiler, type: gas-boiler, room: boiler-room, at: [4, 4.5], facing: 270, burning_for: 10}
  - {id: box, type: cardboard-box, room: boiler-room, at: [5.4, 4.4]}

call_points: [{id: call-point, room: boiler-room, at: [2.1, 0]}]
isolators: [{item: boiler, room: boiler-room, at: [0, 2.2]}]
extinguishers:
  - {id: powder, type: powder-cartridge, room: boiler-room, at: [2.8, 0]}
  - {id: water, type: water, room: boiler-room, at: [3.4, 0]}
starts: [{id: door, name: By the door, room: boiler-room, at: [1.4, 1.2], facing: 50}]

training:
  answer: fight
  within: 40
  demonstration:
    - {say: "That is gas. If I only put the flame out, the room fills with it.", wait: 3}
    - {say: First the alarm., go: [2, 0.9]}
    - {use: call-point}
    - {say: Then the valve., go: [0.8, 2]}
    - {use: boiler}
    - {say: The flame goes out by itself. See that nothing else has caught., wait: 10}
