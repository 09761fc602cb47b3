/** `deno task start`: the client, the API, the database and arenas, on this machine. */
import { createApi } from "../../api/app.ts";
import { connectDatabase } from "../../api/database.ts";
import { readSettings } from "../../api/settings.ts";
import { createGateway } from "../../supabase/local/gateway.ts";
import { openStack } from "../../supabase/local/stack.ts";
import { buildClient } from "../build.ts";
import { connectPostgresStack } from "../postgres/stack.ts";
import { lockDataFolder, recordOrigin, throwawayFolder } from "./data_folder.ts";
import { seedDemo } from "./demo.ts";
import { type Flags, parseFlags, USAGE } from "./flags.ts";
import { outboxesAfter, planSlots } from "./fleet.ts";
import { listen } from "./listener.ts";
import { Pairing } from "./pairing.ts";
import { drawQr } from "./qr.ts";
import { createSite } from "../../site/site.ts";
import { listenForStop, unlessStopped } from "./stopping.ts";
import { superviseArenas } from "./supervisor.ts";

async function run(flags: Flags, stopping: AbortSignal): Promise<void> {
  const { host, port, arenas, databaseUrl, demo } = flags;
  const listener = listen(host, port);
  const { origin } = listener;
  using throwaway = demo ? throwawayFolder() : null;
  const dataDir = throwaway?.path ?? flags.dataDir;
  const slots = planSlots(arenas, dataDir, Deno.env.toObject());
  using _lock = lockDataFolder(dataDir);
  const pairing = new Pairing({ ...flags, dataDir }), { secrets } = pairing;
  using _origin = recordOrigin(dataDir, origin);
  const settings = readSettings({ ...Deno.env.toObject(), ...secrets as Record<string, string> });

  console.log(`Starting Coil with the data in ${dataDir}`);
  const site = createSite(await buildClient(), undefined, origin);
  if (stopping.aborted) return;

  const secretKey = secrets.SUPABASE_SECRET_KEY;
  const options = {
    origin,
    jwtSecret: secrets.SUPABASE_JWT_SECRET,
    publishableKey: secrets.SUPABASE_PUBLISHABLE_KEY,
    secretKey,
    confirmEmail: flags.confirmEmail,
    inspect: pairing.inspect,
  };
  const stack = databaseUrl
    ? await unlessStopped(connectPostgresStack(databaseUrl, options), stopping)
    : await openStack({ ...options, databaseDir: demo ? undefined : pairing.databaseDir });
  if (!stack) return;
  try {
    const news = await stack.withDatabase(pairing.seal);
    if (news && !demo) console.log(news);
    const rpc = connectDatabase({ url: origin, secretKey, fetch: stack.fetch });
    const api = await createApi({ rpc, settings, now: Date.now });
    listener.serve(createGateway(stack, api).route("/", site).fetch);
    const login = demo ? await seedDemo(origin, secrets) : null;
    await superviseArenas({
      settings: {
        host,
        apiUrl: `${origin}/functions/v1/api`,
        ticketSecret: secrets.COIL_TICKET_SECRET,
        reportSecret: secrets.COIL_REPORT_SECRET,
      },
      slots,
      spareOutboxes: outboxesAfter(arenas, dataDir),
      stack,
      stopping,
      keepsGames: !demo,
      onOpen() {
        if (login) {
          console.log(`\nThis is a demo: nothing is kept. Moderate at ${origin}/moderation`);
          console.log(`Email: ${login.email}\nPassword: ${login.password}`);
        }
        console.log(`\nCoil is running at ${origin}`);
        for (const other of listener.networkOrigins) console.log(`On your network: ${other}`);
        const [forPhones] = listener.networkOrigins;
        if (forPhones) {
          console.log(`\nTo open ${forPhones} on a phone on the same Wi-Fi, scan this:\n`);
          console.log(`${drawQr(forPhones, !Deno.noColor)}\n`);
        }
        console.log("Press Ctrl-C to stop.\n");
      },
    });
  } finally {
    // The arenas have ended. They needed the API to save their runs, as the API needs the database.
    await listener.close();
    await stack.close();
  }
}

// The log may be a file on a full disk, which is no reason to stop or to fail a request.
for (const level of ["log", "warn", "error"] as const) {
  const print = console[level];
  console[level] = (...values) => void Promise.try(print, ...values).catch(() => {});
}

const stopping = listenForStop();
try {
  const flags = parseFlags(Deno.args);
  if (flags.help) console.log(USAGE);
  else await run(flags, stopping);
  Deno.exit(0);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  Deno.exit(1);
}
