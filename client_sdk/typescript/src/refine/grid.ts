/** CleAR's 8×8 grid of colour gains over a panorama. Gains are RGB triples, cell by cell along the rows. */

import { clamp, coordinates, pixelIndex, type Vector } from "../maths.js";

const SIDE = 8;
export const CELLS = SIDE * SIDE;

const NEIGHBOURS = Array.from({ length: CELLS }, (_, cell) =>
  [-1, 0, 1].flatMap((down) =>
    [-1, 0, 1].map((right) => clamp((cell >> 3) + down, 0, SIDE - 1) * SIDE + ((cell + right) & 7)),
  ),
);

export function cellOf(ray: Vector): number {
  return pixelIndex(ray, SIDE) >> 1;
}

/** The 3×3 median, wrapping left and right. */
export function median(gains: Float32Array): Float32Array {
  const around = new Float32Array(9);
  return gains.map((_, at) => {
    const cells = NEIGHBOURS[Math.floor(at / 3)];
    for (let count = 0; count < 9; count++) {
      const value = gains[3 * cells[count] + (at % 3)];
      let place = count;
      for (; place > 0 && around[place - 1] > value; place--) around[place] = around[place - 1];
      around[place] = value;
    }
    return around[4];
  });
}

/** The two cells that a position from 0 to 1 along one side lies between, and the second one's weight. */
function between(position: number, wrap: boolean): [number, number, number] {
  const along = wrap ? position * SIDE - 0.5 : clamp(position * SIDE - 0.5, 0, SIDE - 1);
  const first = Math.floor(along);
  return [first & 7, (first + 1) & 7, along - first];
}

export type Weights = [cell: number, weight: number][];

/** How much each of four cells' gains counts in a direction. */
export function weights(ray: Vector): Weights {
  const [u, v] = coordinates(ray);
  const [[top, bottom, down], [left, right, across]] = [between(v, false), between(u, true)];
  return [
    [top * SIDE + left, (1 - down) * (1 - across)],
    [top * SIDE + right, (1 - down) * across],
    [bottom * SIDE + left, down * (1 - across)],
    [bottom * SIDE + right, down * across],
  ];
}

/** A function that gives the RGB gains along one row of a panorama, in a buffer that it reuses. */
export function spread(gains: Float32Array, height: number): (row: number) => Float32Array {
  const line = new Float32Array(6 * height);
  const columns = Array.from({ length: 2 * height }, (_, x) => between((x + 0.5) / (2 * height), true));
  const rows = Array.from({ length: SIDE }, (_, row) =>
    line.map((_, at) => {
      const [left, right, across] = columns[Math.floor(at / 3)];
      const gain = (column: number) => gains[3 * (row * SIDE + column) + (at % 3)];
      return gain(left) * (1 - across) + gain(right) * across;
    }),
  );
  return (row) => {
    const [top, bottom, down] = between((row + 0.5) / height, false);
    const [above, below] = [rows[top], rows[bottom]];
    for (let at = 0; at < line.length; at++) line[at] = above[at] + (below[at] - above[at]) * down;
    return line;
  };
}
