// Loaded before the arena, to try for more native code on demand, and log what came of it.
Deno.addSignalListener("SIGUSR2", () => {
  try {
    Deno.dlopen("libm.so.6", {});
    console.log(JSON.stringify({ event: "library" }));
  } catch (error) {
    console.log(JSON.stringify({ event: "library", error: error.name }));
  }
});
