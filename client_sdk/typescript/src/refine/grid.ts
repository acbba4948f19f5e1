/** CleAR's 8×8 grid of colour gains over a panorama. Gains are RGB triples, cell by cell along the rows. */

import { clamp, coordinates, pixelIndex, type Vector } from "../maths.js";

export const SIDE = 8;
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
function between(position: number, cells: number, wrap: boolean): [number, number, number] {
  const along = wrap ? position * cells - 0.5 : clamp(position * cells - 0.5, 0, cells - 1);
  const first = Math.floor(along);
  return [(first + cells) % cells, (first + 1) % cells, along - first];
}

export type Weights = [cell: number, weight: number][];

/** How much each of four cells' gains counts in a direction. */
export function weights(ray: Vector): Weights {
  const [u, v] = coordinates(ray);
  const [[top, bottom, down], [left, right, across]] = [between(v, SIDE, false), between(u, SIDE, true)];
  return [
    [top * SIDE + left, (1 - down) * (1 - across)],
    [top * SIDE + right, (1 - down) * across],
    [bottom * SIDE + left, down * (1 - across)],
    [bottom * SIDE + right, down * across],
  ];
}

/** A function that interpolates a small RGB grid along one row of a panorama, in a buffer that it reuses. */
export function spread(small: Float32Array, smallRows: number, height: number): (row: number) => Float32Array {
  const [line, smallColumns] = [new Float32Array(6 * height), small.length / (3 * smallRows)];
  const columns = Array.from({ length: 2 * height }, (_, x) => between((x + 0.5) / (2 * height), smallColumns, true));
  const rows = Array.from({ length: smallRows }, (_, row) => {
    const [wide, start] = [line.slice(), 3 * row * smallColumns];
    columns.forEach(([left, right, across], x) => {
      for (let c = 0; c < 3; c++) {
        wide[3 * x + c] = small[start + 3 * left + c] * (1 - across) + small[start + 3 * right + c] * across;
      }
    });
    return wide;
  });
  return (row) => {
    const [top, bottom, down] = between((row + 0.5) / height, smallRows, false);
    const [above, below] = [rows[top], rows[bottom]];
    for (let at = 0; at < line.length; at++) line[at] = above[at] + (below[at] - above[at]) * down;
    return line;
  };
}
