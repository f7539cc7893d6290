import { test } from "node:test";
import { withSite } from "./harness.ts";
import { wholeDrill } from "./whole_drill.ts";

test("a trainee walks by keyboard from the science building's third floor out of the building", () =>
  withSite("content/scenarios/university.yaml", (site) => wholeDrill(site, "Third floor")));
