#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL pointing at a throwaway PostgreSQL on loopback.
# POSTGRES_OPTIONS replaces its options. The command can stop and start it with "$TEST_DATABASE_CONTROL".
set -euo pipefail

bin=${POSTGRES_BIN:-$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)}
folder=$(mktemp -d)
port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })")

# PostgreSQL refuses to run as root.
as_owner=()
if ((EUID == 0)); then
  as_owner=(runuser -u postgres --)
  chown postgres "$folder"
fi
options="-p $port -k $folder -c listen_addresses=127.0.0.1 ${POSTGRES_OPTIONS:--c fsync=off}"
cat >"$folder/control" <<SCRIPT
#!/bin/sh
cd "$folder" && exec ${as_owner[*]:-} "$bin/pg_ctl" -w -D data -l log -o "$options" "\$@" >/dev/null
SCRIPT
chmod +x "$folder/control"
trap '"$folder/control" stop -m immediate || true; rm -rf "$folder"' EXIT

(cd "$folder" && ${as_owner[@]+"${as_owner[@]}"} "$bin/initdb" -D data -U postgres -A trust -E UTF8 --locale=C.UTF-8 --no-sync >/dev/null)
"$folder/control" start
# The portal must work for an owner who is no superuser.
"$bin/psql" -q -h 127.0.0.1 -p "$port" -U postgres -c 'create role portal login createdb createrole'

PATH="$PATH:$bin" TEST_DATABASE_CONTROL="$folder/control" \
  TEST_DATABASE_URL="postgres://portal@127.0.0.1:$port/postgres" "$@"
