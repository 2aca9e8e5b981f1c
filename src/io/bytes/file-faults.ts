import { messageOf, SenttwiError } from "../../errors.js";

const causes = new Map([
  ["EISDIR", "it is a folder.\nName a file."],
  ["ENOTDIR", "a part of the path is no folder.\nCheck the path."],
  ["EACCES", "permission is denied.\nCheck the permissions, or choose another path."],
  ["EROFS", "the disk is read-only.\nChoose another path."],
  ["ENOSPC", "the disk is full.\nFree some space, or choose a path on another disk."],
  ["EDQUOT", "the disk quota is used up.\nFree some space, or choose a path on another disk."],
  ["EFBIG", "the file is larger than the system allows.\nChoose a path on another disk, or split the input."],
]);

/** A system call's error as a message about `path`. Any other error is passed on. */
export function fileFault(error: unknown, path: string, verb: "read" | "written"): unknown {
  const { code = "", syscall } = error as NodeJS.ErrnoException;
  if (syscall === undefined) return error;
  if (code === "ENOENT" && verb === "read") return new SenttwiError(`${path}: there is no such file.\nCheck the path.`);
  const cause = code === "ENOENT" ? "its folder does not exist.\nMake the folder first." : causes.get(code);
  return new SenttwiError(`${path} cannot be ${verb}: ${cause ?? messageOf(error)}`, { cause: error });
}
