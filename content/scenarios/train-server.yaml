# Water or foam on the live cabinet shocks. Once the power is off, any agent that reaches the cables will do.
muster: 1
name: Cabinet in a server room
briefing: >-
  Flames are coming from a server cabinet, and it is still live. Raise the alarm, switch the power off, and choose an
  extinguisher that is safe on electrical equipment.
duration: 150
alarm: manual

building:
  floors:
    - id: ground
      name: Ground floor
      height: 2.9
      rooms:
        - {id: server-room, name: Server room, use: store, rect: [0, 0, 7, 5.5]}
        - {id: corridor, name: Corridor, use: corridor, rect: [-3, -2.2, 7, -0.2]}
      doors:
        - {id: server-door, at: [1.2, -0.1], width: 1}
        - {id: exit, at: [-3, -1.2], width: 1.1}
      obstacles:
        - {type: desk, rect: [6.2, 0.4, 7, 2], facing: 180}

items:
  - {id: cabinet, type: server-cabinet, room: server-room, at: [3.6, 4.8], facing: 270, burning_for: 45}
  - {id: spare-cabinet, type: server-cabinet, room: server-room, at: [5.6, 4.8], facing: 270}

call_points: [{id: call-point, room: server-room, at: [2.1, 0]}]
isolators: [{item: cabinet, room: server-room, at: [0, 1.4]}]
extinguishers:
  - {id: water, type: water, room: server-room, at: [2.7, 0]}
  - {id: co2, type: co2, room: server-room, at: [3.3, 0]}
  - {id: powder, type: powder, room: server-room, at: [3.9, 0]}
starts: [{id: door, name: By the door, room: server-room, at: [1.4, 1.2], facing: 55}]

training:
  answer: fight
  demonstration:
    - {say: The cabinet is live., wait: 2}
    - {say: First the alarm., use: call-point}
    - {say: Then the power., use: cabinet}
    - {go: [3.1, 0.9]}
    - {say: "CO2 does not conduct, and spares the other equipment.", take: co2}
    - {go: [3.4, 2.5]}
    - {say: Aim at where the flames start., attack: cabinet}
    - {say: Hot cables may relight., wait: 10}
