import { join } from "node:path";
import { tempDir } from "../../../arena/report/testing/temp_dir.ts";
import { run, start } from "../../deploy/testing/programs.ts";
import { START } from "./launch.ts";

/**
 * An ext4 file system in a file, mounted where only this test's commands see it. It takes Linux and
 * root. What has not been synced is not in that file yet, so a copy of it is a disk after a power cut.
 */
export async function smallDisk(megabytes, copyOf?) {
  await using stack = new AsyncDisposableStack();
  const dir = stack.use(tempDir()), image = join(dir.path, "image"), path = join(dir.path, "disk");
  Deno.mkdirSync(path);
  await run(
    copyOf
      ? ["cp", "--sparse=always", copyOf, image]
      : ["mkfs.ext4", "-q", "-m0", "-b4096", "-N4096", image, `${megabytes}M`],
  );
  // The long interval keeps ext4 from saving by itself what Coil has failed to sync.
  const mount = 'mount -o loop,commit=600 "$0" "$1" && echo mounted && exec cat';
  const holder = stack.use(
    start(["unshare", "-m", "sh", "-c", mount, image, path], { stdin: "piped" }),
  );
  await holder.prints(/mounted/);
  const inside = ["nsenter", "-m", "-t", `${holder.child.pid}`, `--wd=${Deno.cwd()}`];
  const filler = join(path, "filler"), owned = stack.move();
  return {
    path,
    /** For `launch` and `spawnStart`. */
    options: { dataDir: join(path, "data"), command: [...inside, ...START] },
    inside,
    afterPowerCut: () => smallDisk(megabytes, image),
    /** Fills the disk until so many megabytes are free. */
    async leaveFree(free) {
      // A sync frees the blocks of deleted files and of unused reservations, so it fills twice.
      const fill = 'cat /dev/zero >>"$0"; sync -f "$0"',
        trim = 'truncate -s "-$1M" "$0"; sync -f "$0"';
      await run([...inside, "sh", "-c", `${fill}; ${fill}; ${trim}`, filler, `${free}`]);
    },
    makeRoom: () => run([...inside, "sh", "-c", 'rm "$0"; sync -f "$1"', filler, path]),
    [Symbol.asyncDispose]: () => owned.disposeAsync(),
  };
}

export function canMount() {
  return smallDisk(16).then((disk) => disk[Symbol.asyncDispose]()).then(() => true, () => false);
}
