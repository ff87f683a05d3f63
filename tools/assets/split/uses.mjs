// For each set of tables that waits for the second half, a use of every entry. A byte that is not
// read here stays in the first half, so a gap in one of these costs size and never correctness.

/** @typedef {{pyodide: import("pyodide").PyodideAPI, exports: any}} Running */

const CHARACTERS = `
def characters(*ranges):
    return "".join(chr(code) for each in ranges for code in range(*each))
`;

const CODECS = `${CHARACTERS}
import codecs, encodings, importlib, pkgutil
names = [
    name
    for _, name, _ in pkgutil.iter_modules(encodings.__path__)
    if b"_multibytecodec" in pkgutil.get_data("encodings", name + ".py")
]
coders = [codecs.lookup(name) for name in names]
text = characters((0x10000,), (0x20000, 0x30000))
# 0x8F begins EUC-JP's codes of three bytes. A space follows each code, in case it is too short.
codes = b"".join(
    start + bytes([first, second, 32])
    for start in (b"", b"\\x8f") for first in range(128, 256) for second in range(32, 256)
)
def use():
    for coder in coders:
        coder.decode(coder.encode(text, "ignore")[0] + codes, "ignore")
use`;

const NAMES = `${CHARACTERS}
import re, unicodedata
text = characters((0x110000,))
"\\u2603".encode("ascii", "namereplace").decode("unicode_escape")
def use():
    text[128:].encode("ascii", "namereplace").decode("unicode_escape", "ignore")
    # Only this error handler lists the aliases. The named sequences, which follow them, are left
    # out, because a function of the first half copies them.
    aliases = text[0xF0000:0xF0200].encode("ascii", "namereplace").decode()
    for name in re.findall(r"{(.+?)}", aliases):
        unicodedata.lookup(name)
    unicodedata.lookup(unicodedata.name("\\u2603"))
use`;

/**
 * The C library's own converter, which only a package's compiled code can call.
 * @param {Running} running
 */
function iconv({ exports }) {
  const at = exports.malloc(128);
  const [words, bytes] = [Uint32Array, Uint8Array].map(
    (View) => new View(exports.memory.buffer, at, 128 / View.BYTES_PER_ELEMENT),
  );
  /** @type {(from: string, to: string) => void} Converts every code of two bytes. */
  const convert = (from, to) => {
    bytes.set(Buffer.from(`${to}\0`), 32);
    bytes.set(Buffer.from(`${from}\0`), 64);
    const converter = exports.iconv_open(at + 32, at + 64);
    if (converter === -1) throw new Error(`iconv can't convert ${from} to ${to}.`);
    for (let code = 0; code < 0x10000; code++) {
      // Where the input is and its size, the same for the output, and then the input itself.
      words.set([at + 16, 2, at + 20, 8, code]);
      exports.iconv(converter, at, at + 4, at + 8, at + 12);
    }
    exports.iconv_close(converter);
  };
  return () => {
    for (const from of ["gbk", "big5", "euckr", "eucjp"]) convert(from, "utf8");
    convert("utf16le", "eucjp");
  };
}

/**
 * Each prepares, unwatched, and returns the use.
 * @type {Record<string, (running: Running) => () => void>}
 */
export const USES = {
  "Chinese, Japanese and Korean code maps": ({ pyodide }) => pyodide.runPython(CODECS),
  "Unicode's names": ({ pyodide }) => pyodide.runPython(NAMES),
  "iconv's code maps": iconv,
};
