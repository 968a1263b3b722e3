#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL pointing at a throwaway PostgreSQL on loopback.
set -euo pipefail

bin=${POSTGRES_BIN:-$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)}
folder=$(mktemp -d)
port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })")

# PostgreSQL refuses to run as root.
as_owner() { if ((EUID == 0)); then (cd "$folder" && runuser -u postgres -- "$@"); else "$@"; fi; }
((EUID != 0)) || chown postgres "$folder"

stop() {
  as_owner "$bin/pg_ctl" stop -D "$folder/data" -m immediate >/dev/null || true
  rm -rf "$folder"
}
trap stop EXIT

as_owner "$bin/initdb" -D "$folder/data" -U postgres -A trust -E UTF8 --locale=C.UTF-8 --no-sync >/dev/null
as_owner "$bin/pg_ctl" start -w -D "$folder/data" -l "$folder/log" \
  -o "-p $port -k $folder -c listen_addresses=127.0.0.1 -c fsync=off" >/dev/null
# The portal must work for an owner who is no superuser.
"$bin/psql" -q -h 127.0.0.1 -p "$port" -U postgres -c 'create role portal login createdb createrole'

TEST_DATABASE_URL="postgres://portal@127.0.0.1:$port/postgres" "$@"
