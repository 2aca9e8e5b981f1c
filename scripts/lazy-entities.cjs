// Stands in for entities/decode in the builds. That module makes its table of HTML's names when it is loaded, which most
// processes need never do; and only `require` can put that off in a function that does not wait.
let loaded;
const entities = () => (loaded ??= require("entities/decode"));
exports.decodeHTMLStrict = (text) => entities().decodeHTMLStrict(text);
exports.decodeXML = (text) => entities().decodeXML(text);
