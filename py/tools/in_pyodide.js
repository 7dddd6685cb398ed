// Prints what a Python function returns when it is called in Pyodide.
// Usage: node in_pyodide.js MODULE FUNCTION

import { loadPyodide } from "pyodide";

const [module, name] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/py", "py");
pyodide.mountNodeFS("/tests", "tests");
pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path += '/py', '/tests'");
console.log(pyodide.pyimport(module)[name]());
