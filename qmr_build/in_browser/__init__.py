"""The Python side of the compiler's Web Worker, which `site/worker/compiler.js` starts."""
