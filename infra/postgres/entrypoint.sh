#!/bin/bash
# Prepares the volume at every start, then runs the server. The official entry point prepares only an empty
# volume, so it never repairs one whose first start failed, and never applies a changed password.
set -euo pipefail
trap 'exit 130' INT TERM
[ "$1" = postgres ] || exec "$@"

config_directory=$(dirname "$0")
volume=/var/lib/postgresql
options=(-c "config_file=$config_directory/postgresql.conf" -c "hba_file=$config_directory/pg_hba.conf")

# The marker exists only while the data directory holds nothing but an unfinished initdb.
marker=$volume/initdb-in-progress
if [ -e "$marker" ] || [ ! -s "$PGDATA/PG_VERSION" ]; then
  mkdir -p "$PGDATA"
  if [ -e "$marker" ]; then
    find "$PGDATA" -mindepth 1 -delete
  elif [ -n "$(ls -A "$PGDATA")" ] || compgen -G "$volume/*/docker/PG_VERSION" >/dev/null; then
    echo "The volume holds data that PostgreSQL cannot open as $PGDATA. \`docker compose down --volumes\` deletes it." >&2
    exit 1
  fi
  touch "$marker" && sync "$volume"
  initdb --username=postgres --encoding=UTF8 --locale=C --auth=reject --no-instructions
  rm "$marker" && sync "$volume"
fi

# SIGKILL leaves this file, and its pid may belong to another process in this container.
rm -f "$PGDATA/postmaster.pid"

# This server has no TCP port, so the health check passes only after provisioning. A failed statement can contain a password, so none is logged.
pg_ctl start --silent --timeout 3600 --options "${options[*]} -c listen_addresses= -c log_min_error_statement=panic"
run_sql() { psql --no-psqlrc --quiet --set ON_ERROR_STOP=1 --username postgres "$@"; }
run_sql <<'SQL'
\getenv password POSTGRES_PASSWORD
ALTER ROLE postgres PASSWORD :'password';
REVOKE ALL ON DATABASE postgres, template1 FROM PUBLIC;
SQL
# Each variable NAME_DB_PASSWORD stands for one service.
for variable in $(compgen -e -X '!*_DB_PASSWORD'); do
  name=${variable%_DB_PASSWORD}
  ROLE_PASSWORD=${!variable} run_sql --set "name=${name,,}" --file "$config_directory/provision.sql"
done
pg_ctl stop --silent --timeout 3600 --mode fast

exec "$@" "${options[@]}" -c 'listen_addresses=*'
