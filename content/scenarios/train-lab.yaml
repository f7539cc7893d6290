# A tray of solvent on a bench. Water spreads it, and the spray can beside it bursts if the trainee is slow.
muster: 1
name: Solvent in a chemistry lab
briefing: >-
  A tray of solvent is burning on the bench, and a spray can stands beside it. Raise the alarm, and choose an
  extinguisher that is meant for liquids. Sweep from the near edge to the far one.
duration: 120
alarm: manual

building:
  floors:
    - id: ground
      name: Ground floor
      height: 3
      rooms:
        - {id: lab, name: Chemistry lab, use: lab, rect: [0, 0, 8, 6.5]}
        - {id: corridor, name: Corridor, use: corridor, rect: [-3, -2.2, 8, -0.2]}
      doors:
        - {id: lab-door, at: [1.2, -0.1], width: 1}
        - {id: exit, at: [-3, -1.2], width: 1.1}
      windows:
        - {id: window, at: [4, 6.5], width: 4, sill: 1.1, height: 1.3}
      obstacles:
        - {type: worktop, rect: [3, 4.2, 7, 5], height: 0.9, facing: 270}
        - {type: shelf, rect: [7.6, 0.6, 8, 3], facing: 180}
        - {type: bench, rect: [0, 3, 0.7, 6.5], height: 0.9, facing: 0}

items:
  - {id: tray, type: solvent-tray, room: lab, at: [4.4, 4.55], base: 0.9, burning_for: 5}
  - {id: can, type: spray-can, room: lab, at: [4.65, 4.55], base: 0.9}
  - {id: bin, type: paper-basket, room: lab, at: [3.3, 3.9]}

call_points: [{id: call-point, room: lab, at: [2.1, 0]}]
extinguishers:
  - {id: water, type: water, room: lab, at: [2.7, 0]}
  - {id: co2, type: co2, room: lab, at: [3.3, 0]}
  - {id: foam, type: foam, room: lab, at: [3.9, 0]}
  - {id: blanket, type: blanket, room: lab, at: [4.6, 0]}
starts: [{id: door, name: By the door, room: lab, at: [1.4, 1.4], facing: 45}]

training:
  answer: fight
  within: 45
  demonstration:
    - {say: A burning liquid. Water would spread it., wait: 2}
    - {say: First the alarm., go: [2.2, 0.9]}
    - {use: call-point}
    - {go: [3.1, 0.9]}
    - {say: Class B. CO2 leaves nothing on the bench., take: co2}
    - {say: "It does not reach far, so go nearer than with water.", go: [4, 2.9]}
    - {say: Sweep from the near edge to the far one., attack: tray}
    - {say: "CO2 does not cool, so keep watching.", wait: 10}
