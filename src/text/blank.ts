/** Whether a text is nothing, or what people and programs put in a cell that has no answer. */
export const isBlank = (text: string): boolean =>
  /^(?:\p{Cf}*|([\p{Pd}._/])\1*|(?:#?n\/?a|null|nan)\.?)$/iu.test(text.trim());
