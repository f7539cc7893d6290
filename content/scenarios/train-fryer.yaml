# Only wet chemical cools burning oil below the heat at which it lights by itself. Water throws a fireball.
muster: 1
name: Fryer in a kitchen
briefing: >-
  The oil in the deep fryer is alight. Raise the alarm, and read the labels: only one of these extinguishers is meant
  for cooking oil. Stand well back, lay the agent on the oil, and empty the extinguisher.
duration: 150
alarm: manual

building:
  floors:
    - id: ground
      name: Ground floor
      height: 3
      rooms:
        - {id: kitchen, name: Kitchen, use: kitchen, rect: [0, 0, 7, 6]}
        - {id: corridor, name: Corridor, use: corridor, rect: [-3, -2.2, 7, -0.2]}
      doors:
        - {id: kitchen-door, at: [1.2, -0.1], width: 1}
        - {id: exit, at: [-3, -1.2], width: 1.1}
      windows:
        - {id: window, at: [7, 3.2], width: 2, sill: 1.3, height: 1.2, state: open}
      obstacles:
        - {type: worktop, rect: [0, 5.35, 3.9, 6], height: 1, facing: 270}
        - {type: worktop, rect: [4.7, 5.35, 7, 6], height: 1, facing: 270}
        - {type: worktop, rect: [0, 2.6, 0.8, 4.4], facing: 0}

items:
  - {id: fryer, type: deep-fryer, room: kitchen, at: [4.3, 5.6], facing: 270, burning_for: 15}
  - {id: rubbish, type: rubbish-bags, room: kitchen, at: [6.2, 4.4]}

call_points: [{id: call-point, room: kitchen, at: [2.1, 0]}]
extinguishers:
  - {id: water, type: water, room: kitchen, at: [2.7, 0]}
  - {id: wet-chemical, type: wet-chemical, room: kitchen, at: [3.3, 0]}
  - {id: co2, type: co2, room: kitchen, at: [3.9, 0]}
  - {id: blanket, type: blanket, room: kitchen, at: [4.6, 0]}
starts: [{id: door, name: By the door, room: kitchen, at: [1.4, 1.4], facing: 50}]

training:
  answer: fight
  aiming_aid: true
  demonstration:
    - {say: Burning oil. Water would throw it across the room., wait: 2}
    - {say: First the alarm., go: [2.1, 0.9]}
    - {use: call-point}
    - {go: [3.1, 0.9]}
    - {say: "Oil is class F, or K in the US, so wet chemical.", take: wet-chemical}
    - {say: Stay two metres back., go: [3.9, 3.3]}
    - {say: "Lay it on the oil, and go on after the flames are out.", attack: fryer}
    - {say: Leave the fryer to cool., wait: 5}
