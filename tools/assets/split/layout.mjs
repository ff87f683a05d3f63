// Where things are in one Pyodide's CPython. `wasm-dis` shows its functions' numbers and constants.

export const PYODIDE = "314.0.7";

/** The functions before this one are the bridge, the parser, the built-in types and the evaluator. */
export const END_OF_LANGUAGE = 3800;

/**
 * Large tables that few games read. Nothing can notice a read of one that has not arrived, so each
 * is put off only while none of its `readers` is in the first half. A reader has its table's address
 * as a constant, or leads to an index that has the address and length of each row.
 * @type {{name: string, spans: [number, number][], readers: number[]}[]}
 */
export const TABLES = [
  {
    name: "Chinese, Japanese and Korean code maps",
    spans: [
      [800_544, 902_978],
      [905_488, 1_029_364],
      [1_030_192, 1_186_726],
      [1_187_312, 1_310_740],
      [1_311_312, 1_389_872],
    ],
    // The six `PyInit__codecs_…`. Only the modules that they make lead to the maps.
    readers: [6696, 6711, 6717, 6757, 6771, 6780],
  },
  { name: "Unicode's names", spans: [[1_574_128, 2_020_448]], readers: [6842, 6843, 6844] },
  { name: "iconv's code maps", spans: [[2_828_064, 2_962_526]], readers: [13465, 13468, 13469] },
];
