#!/bin/sh
# Starts an arena or the site, with only the permissions that it needs.
set -eu

# Each player takes a file. The arena logs the limit, and warns if it is too low for its seats.
ulimit -n "$(ulimit -H -n)"
COIL_OPEN_FILES=$(ulimit -n)
export COIL_OPEN_FILES

export COIL_HOST="${COIL_HOST:-0.0.0.0}" COIL_PORT="${COIL_PORT:-8080}"
export COIL_OUTBOX_DIR="${COIL_OUTBOX_DIR:-/data/outbox}"

run() {
  exec deno run --no-prompt --no-lock --cached-only --node-modules-dir=manual "$@"
}

api=${COIL_API_URL:-}
api=${api#*://}
api=${api%%/*}

case "${1:-}" in
arena)
  export COIL_PUBLIC_URL="${COIL_PUBLIC_URL:-${FLY_APP_NAME:+wss://$FLY_APP_NAME.fly.dev/}}"
  # The arena gives up FFI as soon as it has loaded its socket calls.
  run --allow-net="$COIL_HOST:$COIL_PORT${COIL_METRICS_PORT:+,$COIL_HOST:$COIL_METRICS_PORT}${api:+,$api}" \
    --allow-read="$COIL_OUTBOX_DIR" --allow-write="$COIL_OUTBOX_DIR" \
    --allow-env='COIL_*,FLY_MACHINE_ID,FLY_REGION' --ignore-env --allow-ffi \
    arena/main.ts
  ;;
site)
  run --allow-net="$COIL_HOST:$COIL_PORT${api:+,$api}" --allow-read=dist \
    --allow-env=COIL_HOST,COIL_PORT,COIL_API_URL,COIL_PUBLIC_URL \
    site/main.ts dist
  ;;
*)
  echo "Usage: entrypoint.sh arena|site" >&2
  exit 2
  ;;
esac
