# shellcheck shell=sh disable=SC2154
# Each tool is taken from PATH if its version is suitable, and otherwise from conda-forge. The choice is stored
# as a symbolic link under .tools. tooling/stack uses only those links.

# install_from_conda TOOL_NAME PREFIX SPEC...
install_from_conda() {
  tool_name=$1 prefix=$2
  shift 2
  for conda in micromamba mamba conda "${MAMBA_EXE-}" "${CONDA_EXE-}"; do
    is_on_path "$conda" || continue
    rm -rf "$prefix"
    run_quietly "Fetching $tool_name from conda-forge" \
      "$conda" create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@"
    return
  done
  is_on_path docker && exit_with_error "$tool_name is missing: run \`docker compose up\` instead, or install micromamba so that $SAGA_COMMAND can fetch it."
  exit_with_error "$tool_name is missing: install it, or install micromamba so that $SAGA_COMMAND can fetch it."
}

# The version is checked at every start, because a link may have been created by a release that required an older one.
has_node() { [ "$("$tools/bin/node" --version 2>/dev/null | sed 's/^v\([0-9]*\).*/\1/')" -ge 26 ] 2>/dev/null; }

install_node() {
  # This link is first on PATH, and would shadow a newer Node.
  rm -f "$tools/bin/node"
  hash -r
  # process.execPath is the real executable, even if `node` is the shim of a version manager.
  found_path=$(node -p 'parseInt(process.versions.node) >= 26 ? process.execPath : ""' 2>/dev/null) || found_path=
  if [ -z "$found_path" ]; then
    install_from_conda 'Node.js 26' "$tools/conda/node" nodejs=26
    found_path=$tools/conda/node/bin/node
  fi
  ln -sf "$found_path" "$tools/bin/node"
}

resolve_directory() { node -p 'path.dirname(fs.realpathSync(process.argv[1]))' "$1"; }

# The JDK's `release` file gives its version without starting a JVM.
has_java() {
  [ -x "$tools/java/bin/java" ] &&
    [ "$(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$tools/java/release" 2>/dev/null)" -ge 25 ] 2>/dev/null
}

read_java_property() { "$1" -XshowSettings:properties -version 2>&1 | sed -n "s/^ *$2 = //p"; }

install_java() {
  java=java
  if ! [ "$(read_java_property java java.specification.version)" -ge 25 ] 2>/dev/null; then
    install_from_conda 'Java 25 or newer' "$tools/conda/java" openjdk=25
    java=$tools/conda/java/bin/java
  fi
  ln -sfn "$(read_java_property "$java" java.home)" "$tools/java"
}

has_kafka() { cmp -s "$root/infra/kafka/pom.xml" "$tools/kafka/pom.xml"; }

install_kafka() {
  mvn=mvn
  if ! JAVA_HOME=$tools/java mvn --version >/dev/null 2>&1; then
    install_from_conda Maven "$tools/conda/maven" --no-deps maven
    mvn=$tools/conda/maven/bin/mvn
  fi
  # conda-forge's Java has its own trust store, which lacks the CA certificate of a corporate proxy.
  for store in /etc/ssl/certs/java/cacerts /etc/pki/java/cacerts; do
    [ -d "$tools/conda/java" ] && [ -r "$store" ] && MAVEN_OPTS="-Djavax.net.ssl.trustStore=$store ${MAVEN_OPTS-}"
  done
  rm -rf "$tools/kafka"
  # Maven's default repository is in the account's home directory, regardless of HOME, and some accounts have none.
  run_quietly 'Fetching Apache Kafka from Maven Central' env JAVA_HOME="$tools/java" MAVEN_OPTS="${MAVEN_OPTS-}" \
    "$mvn" --batch-mode --update-snapshots --file "$root/infra/kafka/pom.xml" \
    -Dmaven.repo.local="$tools/maven-repository" dependency:copy-dependencies -DoutputDirectory="$tools/kafka"
  cp "$root/infra/kafka/pom.xml" "$tools/kafka/pom.xml"
}

has_postgres() { [ -x "$tools/postgres/postgres" ]; }

# PostgreSQL refuses to run as root, so under root its files must be executable by an unprivileged user.
is_executable_by_postgres() {
  [ "$(id -u)" != 0 ] ||
    node -e 'child_process.execFileSync("test", ["-x", process.argv[1]], { uid: 65534, gid: 65534 })' "$1" 2>/dev/null
}

is_suitable_postgres() {
  for program in postgres initdb psql pg_isready; do [ -x "$1/$program" ] || return 1; done
  [ "$("$1/postgres" --version | sed 's/^[^0-9]*\([0-9]*\).*/\1/')" -ge 15 ] && is_executable_by_postgres "$1/postgres"
}

install_postgres() {
  shared_prefix=/var/lib/backstitch/postgresql-18
  # On Debian the server is not on PATH, but pg_config reports its directory.
  for found_path in "$(is_on_path postgres && resolve_directory "$(command -v postgres)")" \
    "$(pg_config --bindir 2>/dev/null)" "$shared_prefix/bin" ''; do
    [ -n "$found_path" ] && is_suitable_postgres "$found_path" && break
  done
  if [ -z "$found_path" ]; then
    prefix=$tools/conda/postgres
    is_executable_by_postgres "$tools" || prefix=$shared_prefix
    umask 022
    install_from_conda 'PostgreSQL 15 or newer' "$prefix" postgresql=18
    found_path=$prefix/bin
  fi
  ln -sfn "$found_path" "$tools/postgres"
}
