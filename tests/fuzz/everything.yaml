muster: 1
duration: 9
alarm: 0
federation: {lat_lon: [1, 2]}
building:
  floors:
    - id: g
      rooms:
        - {id: a, rect: [0, 0, 4, 4], lining: {walls: board}, leakage: 0.01}
        - {id: b, outline: [[4, 0], [9, 0], [9, 4], [4, 4]], holes: [[[6, 2], [6.4, 2], [6.4, 2.4]]]}
      doors: [{id: d, at: [4, 1], width: 1, state: closed, gap: 0.02}, {id: e, at: [9, 1], width: 1}]
      windows: [{id: w, at: [2, 4], width: 1, sill: 1, height: 1, state: open}]
      obstacles: [{id: o, rect: [1, 3, 1.5, 3.5], repeat: [2, 1], spacing: [1, 0]}]
    - {id: f, elevation: 3, rooms: [{id: c, rect: [4, 0, 9, 4]}]}
  stairs: [{id: s, width: 1, path: [[5, 4, 0], [5, 7, 1.5], [5, 7.6, 1.5], [7, 7.6, 1.5], [7, 7, 1.5], [7, 4, 3]]}]
people:
  - &p {id: p, room: a, count: 2, delay: {uniform: [0, 0.1]}, speed: {normal: [1, 0.2], min: 0.5}}
  - {<<: *p, id: q, room: c, familiar: false, radius: 0.2}
materials: {board: {conductivity: 0.16, density: 790, specific_heat: 900, thickness: 0.016, emissivity: 0.9}}
fuels: {u: {heat_of_combustion: 41, radiative_fraction: 0.3, soot_yield: 0.03, co_yield: 0.01}}
fires: [{id: i, room: a, at: [3, 2], base: 0, area: 0.25, fuel: u, hrr: [[0, 50], [10, 200]]}]
items: [{id: t, type: paper-basket, room: b, at: [8, 3]}]
detectors: [{type: smoke}]
events:
  - {time: 0, do: ignite, target: t}
  - {time: 0, do: breach, floor: g, at: [2, 0, 1], radius: 0.6}
  - {time: 0.1, do: blast, floor: g, at: [8, 1, 1], strength: 3}
  - {when: {count: out, at_most: 0}, do: spray, extinguisher: co2, from: [7, 1], target: t, seconds: 1}
