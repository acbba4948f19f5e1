/** An estimate, reduced once to the small tables that each frame needs. */

import { mapOf, scaled, type Candidate, type Estimate } from "../lighting.js";
import { LUMA, MAP_HEIGHT, basis, clamp, direction, luminance, pixelIndex, solidAngle } from "../maths.js";
import { vector, type Vector } from "../maths.js";
import { atOnce, type Steps } from "../steps.js";
import { irradiances } from "../tint.js";
import { CELLS, weights, type Weights } from "./grid.js";
import { DARKER, match, stopsOf, type Moment } from "./memory.js";
import { CELL, COUNT, DIRECTIONS, FEWEST, WEIGHTS, where } from "./spots.js";

export const [BRIGHT, SHOULDER] = [0.8, 0.45];
const [TOE, DISAGREEMENT] = [0.02, 0.5];
const HEIGHT = 64;
const STEP = MAP_HEIGHT / HEIGHT;
const SPOT_PIXELS = DIRECTIONS.map((each) => pixelIndex(each, MAP_HEIGHT));
const SPOT_BLOCKS = DIRECTIONS.map((each) => pixelIndex(each, HEIGHT));

interface Block {
  basis: number[];
  weights: Weights;
}

const blockRows: Block[][] = [];

function blockRow(row: number): Block[] {
  return (blockRows[row] ??= Array.from({ length: 2 * HEIGHT }, (_, column) => {
    const ray = direction(row, column, HEIGHT);
    return { basis: basis(ray).map((y) => y * solidAngle(row, HEIGHT)), weights: weights(ray) };
  }));
}

function addRow(environment: Float32Array, row: number, cellSh: Float64Array, luminances: Float32Array): void {
  blockRow(row).forEach(({ basis, weights }, column) => {
    const corner = STEP * (row * 2 * MAP_HEIGHT + column);
    for (let c = 0; c < 3; c++) {
      let below = 0, above = 0; // prettier-ignore
      for (let y = 0; y < STEP; y++) {
        for (let x = 0; x < STEP; x++) {
          const value = environment[3 * (corner + y * 2 * MAP_HEIGHT + x) + c];
          below += Math.min(value, 1) / STEP ** 2;
          above += Math.max(value - 1, 0) / STEP ** 2;
        }
      }
      luminances[2 * HEIGHT * row + column] += LUMA[c] * (below + above);
      for (const share of weights) {
        for (let k = 0, at = 27 * share[0] + c; k < 9; k++, at += 3) {
          cellSh[at] += share[1] * basis[k] * below;
          cellSh[at + 27 * CELLS] += share[1] * basis[k] * above;
        }
      }
    }
  });
}

/** One candidate. SH is linear in the grid's gains, so recolouring it never touches the map. */
export interface Option {
  candidate: Candidate;
  /** What the camera should show at each spot. The pixels that it sent say so best: they have its tone curve. */
  expected: Float32Array;
  cellExpected: Float32Array;
  /** Round each spot, with the highlights. */
  luminance: Float32Array;
  /** Each cell's 27 shares of the SH: first of what is below white, then of the highlights. */
  cellSh: Float64Array;
  lightWeights: Weights[];
}

function* optionOf(candidate: Candidate, sent: Float32Array): Steps<Option> {
  const environment = yield* mapOf(candidate);
  const [cellSh, luminances] = [new Float64Array(2 * CELLS * 27), new Float32Array(2 * HEIGHT ** 2)];
  for (let row = 0; row < HEIGHT; row++) yield addRow(environment, row, cellSh, luminances);
  const expected = sent.map((own, at) =>
    clamp(own || environment[3 * SPOT_PIXELS[Math.floor(at / 3)] + (at % 3)], 1e-6, 1),
  );
  const cellExpected = new Float32Array(3 * CELLS);
  expected.forEach((value, at) => (cellExpected[3 * CELL[Math.floor(at / 3)] + (at % 3)] += value));
  const lightWeights = candidate.lights.map((light) => weights(light.direction));
  const luminance = Float32Array.from(SPOT_BLOCKS, (block) => luminances[block]);
  return { candidate, expected, cellExpected, luminance, cellSh, lightWeights };
}

/**
 * The factors from a measurement's exposure to that of the ordinary frames, whose spots are `sent`.
 * The server may have judged so dark a frame otherwise, or left it out. Then the middle tones decide.
 */
function brightening(environment: Float32Array, sent: Float32Array, expected: number): Vector {
  const middle = where((spot) => luminance(sent, 3 * spot) > TOE && luminance(sent, 3 * spot) < SHOULDER);
  if (middle.length >= FEWEST) {
    const mapped = sent.map((_, at) => Math.max(environment[3 * SPOT_PIXELS[Math.floor(at / 3)] + (at % 3)], 1e-20));
    const { ratio } = match([sent, middle], [mapped, middle]);
    if (Math.abs(stopsOf(ratio) - Math.log2(expected)) > DISAGREEMENT) return ratio;
  }
  return [expected, expected, expected];
}

/** How many of some spots lie round each cell. */
export function cellCounts(spots: number[]): Float32Array {
  const counts = new Float32Array(CELLS);
  for (const spot of spots) for (const share of WEIGHTS[spot]) counts[share[0]] += share[1];
  return counts;
}

export class Plate {
  /** Only those that have been prepared. */
  readonly options: Option[];
  readonly irradiances: number[][];
  /** 1 at the spots that the server has seen, but not in a frame that this memory knows. */
  readonly foreign: Uint8Array;
  readonly comparable: Uint8Array;
  /** 1 at the spots on lamps and windows that a camera saw. */
  readonly lamps: Uint8Array;
  readonly cellLamps: Float32Array;

  private constructor(
    readonly estimate: Estimate,
    readonly level: Vector | undefined,
    readonly seen: Uint8Array,
    private readonly sent: Float32Array,
    first: Option,
  ) {
    this.options = [first];
    this.irradiances = estimate.candidates.map(({ sh }) =>
      irradiances(sh).map((rgb) => Math.max(luminance(rgb), 1e-20)),
    );
    const shade = (spot: number) => luminance(first.expected, 3 * spot);
    this.foreign = seen.map((each, spot) => Number(each && !sent[3 * spot]));
    this.comparable = this.foreign.map((each, spot) => Number(!each || shade(spot) <= SHOULDER));
    this.lamps = seen.map((each, spot) => Number(each && shade(spot) > BRIGHT));
    this.cellLamps = cellCounts(where((spot) => this.lamps[spot]));
  }

  /** `moment` is that of the frame whose white the estimate has, if this device sent it. */
  static *of(estimate: Estimate, moment?: Moment): Steps<Plate> {
    // In a measurement's exposure, a lamp can be below white.
    const factor = moment && moment.darkening > DARKER ? 2 ** moment.darkening : 1;
    const level = moment && vector((c) => moment.level[c] * factor);
    const seen = Uint8Array.from(SPOT_PIXELS, (pixel) => estimate.seen?.[pixel] ?? 0);
    const sent = moment?.sent.map((value, at) => value * level![at % 3] * seen[Math.floor(at / 3)]) ?? NONE_SENT;
    if (factor > 1) estimate = scaled(estimate, brightening(yield* mapOf(estimate.candidates[0]), sent, factor));
    return new Plate(estimate, level, seen, sent, yield* optionOf(estimate.candidates[0], sent));
  }

  /** This decodes the candidate's map, so it is not for the render loop. */
  *prepare(index: number): Steps<void> {
    this.options[index] = yield* optionOf(this.estimate.candidates[index], this.sent);
  }
}

const NONE_SENT = new Float32Array(3 * COUNT);
const [WALLS, LAMP, LAMP_ROWS] = [0.2, 4, 28];
let made: Plate | undefined;

/** What is refined until a server answers: even walls, and a broad lamp overhead. */
export function standIn(): Plate {
  if (made) return made;
  const environment = new Float32Array(6 * MAP_HEIGHT ** 2)
    .fill(WALLS)
    .fill(WALLS + LAMP, 0, 6 * MAP_HEIGHT * LAMP_ROWS);
  const intensity = LAMP * 2 * Math.PI * (1 - Math.cos((Math.PI * LAMP_ROWS) / MAP_HEIGHT));
  const angularSize = (360 * LAMP_ROWS) / MAP_HEIGHT;
  const only: Candidate = {
    sh: new Float32Array(27),
    environment,
    lights: [{ direction: [0, 1, 0], colour: [1, 1, 1], intensity, angularSize, confidence: 0.1 }],
  };
  made = atOnce(Plate.of({ ...only, position: [0, 0, 0], positional: false, leftOut: [], candidates: [only] }));
  made.options[0].cellSh.forEach((share, at) => (only.sh[at % 27] += share));
  return made;
}
