// AssemblyScript, compiled by scripts/build-wasm.mjs. src/math/kernels.ts says what each export does.
// An address counts 32-bit floats from the start of memory.
export { adam, addScaled, dot, dropout, multiply, transpose } from "./dense";
export { gruBackward, gruForward } from "./gru";
export { combine, crossEntropy, exceeds, penalise, sparseGradient, sparseLogits } from "./logistic";
export { lstmBackward, lstmForward } from "./lstm";
export { pool, poolBackward, rectify, rectifyBackward } from "./pooling";
