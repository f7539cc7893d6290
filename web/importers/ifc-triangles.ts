// Works on triangles as flat lists of nine numbers each, with z up.

/** Makes the triangles of one solid, from `first` on, face outward. Mirroring and some programs turn them inside out. */
export function turnOutward(corners: number[], first: number): void {
  let volume = 0;
  for (let i = first; i < corners.length; i += 9) {
    const [ax, ay, az, bx, by, bz, cx, cy, cz] = corners.slice(i, i + 9);
    volume += ((bx - ax) * (cy - ay) - (by - ay) * (cx - ax)) * (az + bz + cz - 3 * corners[first + 2]);
  }
  if (volume >= 0) return;
  for (let i = first; i < corners.length; i += 9) {
    for (let k = i; k < i + 3; k++) [corners[k], corners[k + 3]] = [corners[k + 3], corners[k]];
  }
}

/** An upright prism on the corners that reach farthest in each of 24 directions of the plan. */
export function prismAround(corners: number[]): number[] {
  if (corners.length === 0) return [];
  const directions = 24;
  let [low, high] = [Infinity, -Infinity];
  for (let i = 2; i < corners.length; i += 3) [low, high] = [Math.min(low, corners[i]), Math.max(high, corners[i])];
  const farthest = new Set<number>();
  for (let k = 0; k < directions; k++) {
    const angle = (2 * Math.PI * (k + 0.3)) / directions; // off the axes, along which whole edges would tie
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    let best = 0;
    for (let i = 3; i < corners.length; i += 3) {
      if ((corners[i] - corners[best]) * dx + (corners[i + 1] - corners[best + 1]) * dy > 0) best = i;
    }
    farthest.add(best);
  }
  const ring = [...farthest].map((i) => corners.slice(i, i + 2));
  return ring.flatMap((a, i) => {
    const b = ring[(i + 1) % ring.length];
    const sides = [...a, low, ...b, low, ...b, high, ...a, low, ...b, high, ...a, high];
    return [...sides, ...ring[0], high, ...a, high, ...b, high, ...ring[0], low, ...b, low, ...a, low];
  });
}
