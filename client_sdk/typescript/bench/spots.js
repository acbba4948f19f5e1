// For `python -m benchmarks.placement`: estimates as JSON in, and each one's spot in its picture out.
import { readFileSync } from "node:fs";
import { placeInPhoto } from "../dist/three.js";

const spots = JSON.parse(readFileSync(0, "utf8")).map(({ camera, rows }) => {
  const surfaces = { data: Uint8Array.from(rows.flat()), width: rows[0].length, height: rows.length };
  return placeInPhoto({ camera, surfaces }).at;
});
console.log(JSON.stringify(spots));
