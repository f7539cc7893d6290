import assert from "node:assert/strict";
import { test } from "node:test";
import { Extinguisher_Agent as Agent } from "../gen/scene_pb.ts";
import { length, minus, v3 } from "../scene/mesh/vector.ts";
import { drawCarried, drawInView } from "./carrying.ts";
import { mountAt, Sketch } from "./sketch.ts";
import { unitWith } from "./unit.fixture.ts";

const makeOf = (agent: Agent) => ({ agent, cartridge: false, us: false, label: 3 });

test("what a trainee holds is drawn within their own body, so that no wall cuts it", () => {
  const eyes = mountAt([5, 2, 1.6], 1, -0.4);
  for (const agent of [Agent.WATER, Agent.CO2, Agent.WET_CHEMICAL, Agent.BLANKET]) {
    const sketch = new Sketch();
    drawInView(sketch, makeOf(agent), unitWith({ agent }), eyes, false);
    const farthest = Math.max(...sketch.rods.map((rod) => length(minus(v3(rod, 4), eyes.origin))));
    assert.ok(farthest > 0.1 && farthest < 0.3, `${Agent[agent]} reaches ${farthest} m`);
  }
});

test("someone else's stream starts before them, on the side to which the nozzle points", () => {
  const bearer = { stance: mountAt([5, 2, 3], Math.PI / 2), crouching: false, heading: Math.PI / 4, pitch: 0 };
  const [x, y, z] = drawCarried(new Sketch(), makeOf(Agent.CO2), unitWith({}), bearer);
  assert.ok(x > 5.15 && y > 2.5 && Math.abs(z - 4.2) < 0.1);
});
