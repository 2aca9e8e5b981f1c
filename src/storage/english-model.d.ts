// scripts/build-model.mjs writes this module into dist/.
declare const base64: string;
export default base64;
