function combine(...parts: readonly (readonly string[])[]): string[] {
  return parts.reduce<string[]>((heads, tails) => heads.flatMap((head) => tails.map((tail) => head + tail)), [""]);
}

/** Faces that may follow a word directly, as in "thanks:)". */
export const uprightFaces: readonly string[] = [
  ...combine(["", ">"], [":", "=", ";"], ["", "'"], ["", "-", "^"], Array.from(")(][}{DPpOo0Ss/\\|*3$")),
  ...combine([":", "="], ["", "-", "^"], Array.from("<>@#~BbcLXxd")),
  ...combine([":o", ":c"], Array.from(")(][}{")),
  ..."<3 </3 <\\3 ^^ ^_^ ^.^ ^-^ ^__^ -_- -__- -___- -.- -.-' -_-' >_< >.< >< ._. ;_; ;-; *_* =_= >_> <_<".split(" "),
];

/** Faces that are faces only between spaces: "8)" also ends a bracket, and "D:" a name. */
export const detachedFaces: readonly string[] = [
  ...combine(["(", ")", "[", "D"], ["", "-", "^", "'", "-'"], [":", "=", ";"]),
  ...combine(["x", "X"], ["", "-"], ["D"]),
  ...combine(["o", "O", "0"], ["_", "."], ["o", "O"]),
  ..."8-) 8) 8D 8-D B^D B-) *) *-) D:< o_0 T_T T.T v.v u_u x_x \\o/ /o/ \\o\\ \\m/ :^ =^ ;^ :-,".split(" "),
];
