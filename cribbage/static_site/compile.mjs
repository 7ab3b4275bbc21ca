// `node compile.mjs PYODIDE FOLDER LEVEL` turns a folder's sources into bytecode, in place.
// Only the browser's own Python can write bytecode that it will read.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, root, level] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/sources", root);
pyodide.runPython(`
import pathlib, py_compile

for path in sorted(pathlib.Path("/sources").rglob("*.py")):
    py_compile.compile(
        path, path.with_suffix(".pyc"), str(path.relative_to("/sources")), True, ${Number(level)},
        py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    path.unlink()
`);
